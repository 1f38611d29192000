'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/shell/page-error').then((page) => page.PageError), { ssr: false });
