export { FilePage as default } from '@/components/file/file-page';
