export const versusRoutes = [];
