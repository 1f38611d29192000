'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/home/home-page').then((page) => page.HomePage), { ssr: false });
