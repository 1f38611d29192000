'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/inventory/inventory-page').then((page) => page.InventoryPage), {
  ssr: false,
});
