// The `oraksil/tetris` library. Whatever is exported here is promised to stay.
export { type Simulation, simulate } from './simulate.ts';
