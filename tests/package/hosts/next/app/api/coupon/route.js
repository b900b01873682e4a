import { createPromotion } from '../../../recipes/promotionServer';

export const POST = createPromotion(() => `CAFE-${crypto.randomUUID().slice(0, 8)}`);
