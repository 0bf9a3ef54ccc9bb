import { Component, type ReactNode } from 'react';
import type { View } from '../view';

interface Props {
  view: View;
  fallback: ReactNode;
  onFailure: () => void;
  children: ReactNode;
}

interface State {
  view?: View;
  hasFailed: boolean;
}

/** Catches a page that throws in the browser. The next view gets a fresh start. */
export class PageBoundary extends Component<Props, State> {
  override state: State = { hasFailed: false };

  static getDerivedStateFromProps({ view }: Props, state: State): State | null {
    return view === state.view ? null : { view, hasFailed: false };
  }

  static getDerivedStateFromError(): State {
    return { hasFailed: true };
  }

  override componentDidCatch(): void {
    this.props.onFailure();
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
