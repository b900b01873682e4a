import { forwardRef, type ComponentPropsWithoutRef, type ReactNode } from 'react';
import { part } from '../part.js';
import { Drawing } from '../pictures/Drawing.js';
import { icon as lineDrawing } from '../pictures/icons.js';

export interface ButtonProps extends Omit<ComponentPropsWithoutRef<'button'>, 'children'> {
  label: string;
  /** Path data. A button with an icon keeps its label for screen readers, and for looks that show it. */
  icon?: string | undefined;
  look?: 'main' | undefined;
}

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { label, icon, look, ...props },
  ref,
): ReactNode {
  return (
    <button
      type="button"
      title={icon && label}
      data-variant={look ?? (icon && 'icon')}
      {...part('button', props)}
      ref={ref}
    >
      {icon && <Drawing of={lineDrawing(icon)} name="icon" />}
      <span {...part(icon ? 'label' : 'caption')}>{label}</span>
    </button>
  );
});
