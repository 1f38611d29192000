'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/layers/layers-page').then((page) => page.LayersPage), { ssr: false });
