import type { StartingCategory } from '../fields.server';

export const microsoft: StartingCategory = {
  title: 'Microsoft Technologies Training',
  description:
    'Team training in SQL Server, C# and .NET development, and reporting with Power BI and SSRS, on one data set from table to dashboard.',
  lede: 'Store it in SQL Server, serve it with C# and report on it in Power BI, with a team that understands the parts on either side of its own.',
  icon: 'AppWindow',
  summary: 'SQL Server, C# and reporting tools',
  approach: {
    title: 'One data set, from table to dashboard',
    lede: 'All three programs work on the same distributor’s orders. The developer sees what a careless query costs the server, and the analyst sees why a total differs from the application’s. If your staff are aiming at a Microsoft exam, we arrange the topics by its published study guide.',
  },
  audience: 'Database staff, .NET developers and business analysts.',
  prerequisites: 'Simple SELECT queries; for reporting, confident use of Excel.',
  provide: 'Windows machines, and Power BI licences if reports are to be shared.',
  programs: [
    {
      title: 'SQL Server Technologies',
      text: 'Query, tune and protect the database engine.',
      topics: [
        'T-SQL joins and window functions',
        'Execution plans and Query Store',
        'Blocking, deadlocks and isolation',
        'Always On availability groups, and loading with SSIS',
      ],
      lab: 'Find why a procedure is quick for one customer and slow for another.',
    },
    {
      title: 'Development (C#)',
      text: 'Build services on current .NET.',
      topics: [
        'Types, LINQ and nullable references',
        'async, await and cancellation',
        'ASP.NET Core and Entity Framework Core',
        'Dependency injection and xUnit',
      ],
      lab: 'Move one feature out of a .NET Framework application, under tests.',
    },
    {
      title: 'Reporting Tools',
      text: 'Reports whose figures can be trusted.',
      topics: [
        'Cleaning data in Power Query',
        'Star schemas and DAX measures',
        'Paginated reports in SSRS',
        'Gateways, refresh and row-level security',
      ],
      lab: 'Replace a hand-made weekly workbook with a report that refreshes itself.',
    },
  ],
  startingPoints: [
    {
      title: 'Screens time out at peak',
      text: 'SQL Server Technologies, attended by the developers as well as the DBA.',
    },
    {
      title: 'Old .NET code must move',
      text: 'Development (C#), with a module of your own as the exercise.',
    },
    { title: 'Meetings argue over numbers', text: 'Reporting Tools, beginning with one agreed model.' },
  ],
  ask: 'Say which versions of SQL Server and .NET you have, and whether anyone is preparing for an exam.',
  related: ['category.development-training', 'category.technical-management'],
};
