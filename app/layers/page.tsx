export { LayersPage as default } from '@/components/layers/layers-page';
