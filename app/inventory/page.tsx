export { InventoryPage as default } from '@/components/inventory/inventory-page';
