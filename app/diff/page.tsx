export { DiffPage as default } from '@/components/diff/diff-page';
