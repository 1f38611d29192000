'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/file/file-page').then((page) => page.FilePage), { ssr: false });
