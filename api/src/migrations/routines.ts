import { SEARCH_RANKING } from '../content/search/rank-sql';
import { MATCHING_RULES } from '../leads/intake/matching-sql';
import { NAME_RULES } from '../leads/intake/names-sql';
import { INTAKE_RULES } from '../leads/intake/rules-sql';
import { STATE_RULES } from '../leads/state/state-sql';

/** SQL functions that hold no data and that no index uses. They are replaced at each start, so edit them in place. */
export const ROUTINES: string[] = [NAME_RULES, MATCHING_RULES, STATE_RULES, INTAKE_RULES, SEARCH_RANKING];
