import { SEARCH_RANKING } from '../content/search/rank-sql';
import { INTAKE_RULES } from '../leads/intake/rules-sql';
import { WIN_CREDIT } from '../leads/wins/credit-sql';

/** SQL functions that hold no data and that no index uses. They are replaced at each start, so edit them in place. */
export const ROUTINES: string[] = [INTAKE_RULES, SEARCH_RANKING, WIN_CREDIT];
