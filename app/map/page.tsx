export { MapPage as default } from '@/components/map/map-page';
