// Exactly the contract's ROUTER_EXPORTS.
export { Link } from './link';
export { Navigate, useLocation, useNavigate, useSearchParams } from 'react-router-dom';
