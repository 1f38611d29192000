'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/diff/diff-page').then((page) => page.DiffPage), { ssr: false });
