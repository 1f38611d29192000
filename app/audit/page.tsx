'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/audit/audit-page').then((page) => page.AuditPage), { ssr: false });
