export { EditPage as default } from '@/components/editor/edit-page';
