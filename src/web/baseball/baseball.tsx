export { NotFound as Baseball } from '../components/dead-ends.tsx';
