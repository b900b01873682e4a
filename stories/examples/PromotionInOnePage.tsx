import type { SnakeGameProps } from 'react-snake-kit';
import { Promotion } from '../recipes/Promotion';
import { createPromotion } from '../recipes/promotionServer';

// Here the handler runs in the page. In your app it belongs on the server, and `send` is left out.
const server = createPromotion(() => 'FREE-COFFEE');

export function PromotionInOnePage(props: SnakeGameProps) {
  return <Promotion send={server} {...props} />;
}
