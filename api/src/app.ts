import helmet from '@fastify/helmet';
import { isBarePath } from '@parkota/api-contract/rules/api-paths';
import { requestId } from '@parkota/api-contract/rules/request-id';
import { fastify, LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { auditRoutes } from './platform/audit/routes';
import { callerOf, guardRoutes } from './people/access';
import { peopleRoutes } from './people/people-routes';
import { authRoutes } from './people/routes';
import { totpRoutes } from './people/totp-routes';
import type { Context, Routes } from './platform/context';
import { ignoreBlankFilters } from './platform/http/blank-filters';
import { answerError, HttpError } from './platform/http/errors';
import { healthRoutes } from './health-routes';
import { leavesPagesAlone } from './platform/http/leaves-pages-alone';
import { rememberWrites } from './platform/http/idempotency/idempotency';
import { describeRoutes } from './platform/http/openapi';
import { lineUpPublicReads } from './platform/http/public-lines';
import { logRequests } from './platform/http/request-log';
import { metricRoutes } from './metric-routes';
import { intakeRoutes } from './leads/intake/routes';
import { receiptRoutes } from './admissions/receipts/routes';
import { studentDeskRoutes } from './admissions/student/desk-routes';
import { studentPageRoutes } from './admissions/student/page-routes';
import { bookingPageRoutes } from './desk/demos/page-routes';
import { offerFreePlaces } from './desk/demos/places';
import { takeBooking } from './desk/demos/take-booking';
import { deskRoutes } from './desk/routes';
import { feeReportRoutes } from './fee-reports/routes';
import { privacyRoutes } from './privacy/routes';
import { callRoutes } from './senders/call-routes';
import { repairRoutes } from './senders/repair-routes';
import { sourceRoutes } from './senders/routes';
import { whatsappSourceRoutes } from './senders/whatsapp/routes';
import { documentRoutes } from './content/documents/routes';
import { languageRoutes } from './content/languages/routes';
import { redirectRoutes } from './content/redirects/routes';
import { searchRoutes } from './content/search/routes';
import { wordpressRoutes } from './wordpress/routes';
import { fileRoutes } from './content/media/file-routes';
import { mediaRoutes } from './content/media/routes';
import { messageRoutes } from './messages/routes';
import { publishingRoutes } from './content/publishing/routes';
import { releaseRoutes } from './releases/routes';
import { resultRoutes } from './results/routes';
import { createVisitCounter } from './results/visits/visit-counter';
import { countsEnquirers } from './results/visits/visitor';
import { serverRoutes } from './operator/routes';
import { listRoutes } from './content/site/list-routes';
import { siteRoutes } from './content/site/routes';
import { spreadsheetRoutes } from './spreadsheets/routes';
import { countParts } from './platform/http/count-parts';
import { JOBS } from './jobs';
import { failedWorkRoutes } from './platform/jobs/routes';

const FEATURES: Routes[] = [
  auditRoutes,
  leavesPagesAlone(authRoutes),
  documentRoutes,
  languageRoutes,
  leavesPagesAlone(failedWorkRoutes(JOBS)),
  leavesPagesAlone(feeReportRoutes),
  fileRoutes,
  healthRoutes,
  leavesPagesAlone(countsEnquirers(intakeRoutes(takeBooking))),
  leavesPagesAlone(bookingPageRoutes),
  leavesPagesAlone(callRoutes),
  leavesPagesAlone(deskRoutes),
  leavesPagesAlone(privacyRoutes),
  leavesPagesAlone(sourceRoutes),
  leavesPagesAlone(repairRoutes),
  metricRoutes,
  mediaRoutes,
  leavesPagesAlone(messageRoutes),
  leavesPagesAlone(whatsappSourceRoutes),
  peopleRoutes,
  publishingRoutes,
  redirectRoutes,
  releaseRoutes,
  leavesPagesAlone(receiptRoutes),
  leavesPagesAlone(studentDeskRoutes),
  leavesPagesAlone(studentPageRoutes),
  leavesPagesAlone(resultRoutes),
  searchRoutes,
  serverRoutes,
  siteRoutes,
  listRoutes(offerFreePlaces),
  totpRoutes,
  wordpressRoutes,
  leavesPagesAlone(spreadsheetRoutes),
];

export async function buildApp(context: Context, log?: FastifyBaseLogger): Promise<FastifyInstance> {
  const app = fastify({
    loggerInstance: log,
    genReqId: requestId,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: context.config.trustProxy.length > 0 && context.config.trustProxy,
    bodyLimit: 1024 * 1024,
    rewriteUrl: ({ url = '/' }) => (isBarePath(url) ? `/api${url}` : url),
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(answerError);
  app.setNotFoundHandler(() => {
    throw new HttpError(404, 'The API has no such route. /api/openapi.json lists them all.');
  });

  app.decorate('visits', createVisitCounter(context.lowPriorityDb, app.log));
  app.addHook('onClose', () => app.visits.flush());

  logRequests(app);
  countParts(app);
  ignoreBlankFilters(app);
  lineUpPublicReads(app);
  await app.register(helmet, { strictTransportSecurity: false });
  await guardRoutes(app, context);
  rememberWrites(app, context.db, callerOf);
  await describeRoutes(app);
  for (const routes of FEATURES) await app.register(routes, context);
  await app.ready();
  return app;
}
