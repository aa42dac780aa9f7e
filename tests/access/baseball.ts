export const baseballRoutes = [];
