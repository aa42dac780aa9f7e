// What is slow to start, and that the tests of one file can share.

const endings = [];

/** The first call in a file starts it. `start` is handed a function with which to say how it ends. */
export function oncePerFile(start) {
  let started: Promise<unknown> | undefined;
  return () => {
    if (!started) endings.push(() => (started = undefined));
    started ??= start((end) => endings.push(end));
    return started;
  };
}

export async function endFile() {
  for (const end of endings.splice(0).reverse()) await end();
}
