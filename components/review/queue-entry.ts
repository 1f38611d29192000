import type { Output } from '@/components/client';

export type QueueEntry = NonNullable<Output<'review'>['active']>['queue'][number];
