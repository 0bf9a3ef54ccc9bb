import { findPrice } from '@parkota/api-contract/rules/price';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { useState, type ReactNode } from 'react';
import { call } from '../../../../shared/api/call';
import { useRead } from '../../../../shared/api/queries';
import { FormDialog } from '../../../../shared/ui/form-dialog';
import { Aside } from '../../../../shared/ui/parts';
import { CourseFields, type Course } from '../fields/course-fields';
import type { ChangeProps } from './props';

export function BatchDialog({ admission, onClose }: ChangeProps): ReactNode {
  const [course, setCourse] = useState<Course>({ interest: admission.interest, batchId: admission.batchId });
  const price = findPrice(useRead('GET /api/prices').data?.items ?? [], course.interest, course.batchId);
  return (
    <FormDialog
      title="Move to another batch"
      action="Move"
      onSubmit={() => call('PATCH /api/admissions/{id}', { params: { id: admission.id }, body: course })}
      onClose={onClose}
    >
      {(faults) => (
        <>
          <CourseFields course={course} onChange={setCourse} faults={faults} />
          <Aside>
            The agreed fee, the instalments and the payments stay as they are.
            {price && price.amount !== admission.price && ` The price here is ${formatRupees(price.amount)}.`}
          </Aside>
        </>
      )}
    </FormDialog>
  );
}
