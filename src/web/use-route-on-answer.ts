import { useLocation } from 'preact-iso/router';

/** `route`, for when a request has been answered. A player who has gone to another screen meanwhile stays there. */
export function useRouteOnAnswer(): (url: string, replace?: boolean) => void {
  const { route } = useLocation();
  const { pathname } = location;
  return (url, replace) => {
    if (location.pathname === pathname) route(url, replace);
  };
}
