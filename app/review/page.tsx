'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/review/review-page').then((page) => page.ReviewPage), { ssr: false });
