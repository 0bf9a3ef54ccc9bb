import type { Admission } from '@parkota/api-contract';

/** Of a dialog that changes an admission. It is open for as long as it is rendered. */
export interface ChangeProps {
  admission: Admission;
  onClose: () => void;
}
