import type { StartingService } from '../service/fields.server';

export const containerSecurity: StartingService = {
  slug: 'container-security',
  path: '/container-security',
  data: {
    title: 'Container Security',
    description:
      'An assessment of images, build pipelines and Kubernetes clusters that shows what one compromised pod could reach, and how to confine it.',
    icon: 'Container',
    categories: ['assessment-services'],
    lede: 'Assume that one pod is compromised. We show whether the damage ends there or takes the cluster with it.',
    overview: {
      title: 'A container is only as isolated as you make it',
      paragraphs: [
        'Containers share their host’s kernel, and a new Kubernetes cluster is permissive by design. Pods can talk to every other pod, a service account token is mounted whether or not it is needed, and nothing stops an image from running as root. Managed platforms such as EKS, AKS and GKE operate the control plane for you and leave most of these choices in your hands.',
        'We follow one workload from its Dockerfile through the pipeline and registry to the node where it runs. At each stage we ask who could alter it, what secrets it carries, and what it would be allowed to do if its application were exploited.',
      ],
    },
    benefits: [
      {
        title: 'Less scanner noise',
        text: 'A smaller base image removes whole groups of vulnerable packages that your code never used.',
      },
      {
        title: 'Mistakes stopped at admission',
        text: 'A privileged pod or an image from an unknown registry is refused before it starts.',
      },
      {
        title: 'A quick answer to the next advisory',
        text: 'A bill of materials tells you which images contain the affected library.',
      },
    ],
    scope: {
      title: 'What we inspect',
      firstColumn: 'Stage',
      secondColumn: 'What goes wrong there',
      rows: [
        {
          title: 'Images',
          text: 'Stale base images, credentials that remain in an earlier layer, compilers and shells shipped to production, and processes running as root.',
        },
        {
          title: 'Pipeline and registry',
          text: 'Runners with the Docker socket mounted, mutable tags, unsigned images, and push rights shared by the whole engineering team.',
        },
        {
          title: 'Cluster access',
          text: 'A public API server, wildcard RBAC rules, long-lived kubeconfig files, and Secrets that are encoded but not encrypted at rest.',
        },
        {
          title: 'Workloads',
          text: 'Privileged mode, host path mounts, added Linux capabilities, missing seccomp profiles and no resource limits.',
        },
        {
          title: 'Traffic and runtime',
          text: 'Network policies that the network plugin does not enforce, pods that inherit the node’s cloud role, and audit logging left off.',
        },
      ],
    },
    method: {
      title: 'From Dockerfile to running pod',
      unit: 'week',
      phases: [
        {
          title: 'Choose the workloads',
          from: 1,
          to: 1,
          text: 'We pick services that represent each base image, namespace and level of trust, favouring those that face the internet.',
        },
        {
          title: 'Examine the build',
          from: 1,
          to: 2,
          text: 'Images are unpacked layer by layer, and pipeline definitions are read for ways to smuggle in a change.',
        },
        {
          title: 'Audit the cluster',
          from: 2,
          to: 3,
          text: 'Roles, bindings, admission settings and nodes are checked against the benchmark for your distribution.',
        },
        {
          title: 'Attempt a breakout',
          from: 3,
          to: 3,
          text: 'From a test pod with an ordinary workload’s rights, we try to reach other namespaces, the node and the cloud account.',
        },
        {
          title: 'Stage the policies',
          from: 4,
          to: 5,
          text: 'New rules begin in audit mode, so that your team can see what would break before switching to enforcement.',
        },
      ],
    },
    youReceive: [
      'Findings tied to the Dockerfile, chart or manifest that must change',
      'A software bill of materials for each sampled image, in SPDX or CycloneDX format',
      'An account of the breakout attempt, including the controls that held',
      'Starter admission and network policies, with an order for rolling them out',
    ],
    youProvide: [
      'Read access to Dockerfiles, Helm charts and pipeline definitions',
      'Pull access to the registry',
      'A cluster role that can list resources and RBAC rules',
      'A namespace in a staging cluster where our test pod may run',
    ],
    standards: [
      { title: 'NIST SP 800-190', text: 'Risks to images, registries, orchestrators, containers and hosts.' },
      {
        title: 'CIS Kubernetes and Docker Benchmarks',
        text: 'Settings for the control plane, the nodes and the container engine.',
      },
      {
        title: 'Kubernetes Pod Security Standards',
        text: 'The baseline and restricted profiles that each namespace is measured against.',
      },
    ],
    limit: {
      title: 'The code inside is a separate test',
      text: 'Hardening limits what an attacker gains from a flaw in your application; it does not find that flaw. On a managed platform the provider’s control plane cannot be inspected, so we list those checks as inherited instead of marking them passed.',
    },
    related: ['service.cloud-security', 'service.application-security', 'service.response'],
    pitch: {
      title: 'Keep one bad pod from becoming a bad cluster',
      text: 'Let us know how many clusters and images you run, where they are hosted, and which system builds them.',
    },
  },
};
