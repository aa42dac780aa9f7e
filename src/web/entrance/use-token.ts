import { useEffect, useState } from 'preact/hooks';

/** What follows the address's `#`. Pasting a second link into the same tab changes it without loading the page. */
export function useToken(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = () => setHash(location.hash);
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return hash.slice(1);
}
