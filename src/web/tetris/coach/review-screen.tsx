export { NotFound as ReviewScreen } from '../../components/dead-ends.tsx';
