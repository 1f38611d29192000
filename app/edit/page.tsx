'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/editor/edit-page').then((page) => page.EditPage), { ssr: false });
