export { NotFound as Online } from '../../components/dead-ends.tsx';
