// The route table, by sidebar section.
import type { RouteRecordRaw } from 'vue-router'
import { invokeChannel } from '../base/bridge'
import { showFailure } from '../components/notify'
import { pendingImport } from '../data/pending-import'

const loadStudiesPage = (): Promise<unknown> => import('../studies/list/StudiesPage.vue')

export const DATA_ROUTES: RouteRecordRaw[] = [
  { path: '/data', component: () => import('../data/DataHome.vue') },
  {
    path: '/data/import',
    component: () => import('../data/ImportPage.vue'),
    beforeEnter: () => pendingImport.value !== undefined || '/data',
    props: () => ({ ...pendingImport.value }),
  },
  {
    path: '/data/:datasetId(\\d+)',
    component: () => import('../data/DatasetPage.vue'),
    props: ({ params }) => ({ datasetId: Number(params.datasetId) }),
  },
]

export const STUDY_ROUTES: RouteRecordRaw[] = [
  { path: '/studies', component: loadStudiesPage },
  {
    path: '/studies/new',
    component: loadStudiesPage,
    async beforeEnter({ query }) {
      try {
        const id = await invokeChannel('studies.create', { datasetId: Number(query.dataset) })
        return `/studies/${id}${'prepare' in query ? '/prepare' : ''}`
      } catch (error) {
        showFailure(error)
        return '/studies'
      }
    },
  },
  {
    path: '/studies/:studyId(\\d+)',
    component: () => import('../studies/wizard/WizardPage.vue'),
    props: ({ params }) => ({ studyId: Number(params.studyId) }),
  },
  {
    path: '/studies/:studyId(\\d+)/prepare',
    component: () => import('../studies/wizard/PreparePage.vue'),
    props: ({ params }) => ({ studyId: Number(params.studyId) }),
  },
  {
    path: '/runs/:runId(\\d+)',
    component: () => import('../run/RunPage.vue'),
    props: ({ params }) => ({ runId: Number(params.runId) }),
  },
]

export const MODEL_ROUTES: RouteRecordRaw[] = [
  { path: '/models', component: () => import('../models/LibraryPage.vue') },
  {
    path: '/models/:modelId(\\d+)',
    component: () => import('../models/ModelPage.vue'),
    props: ({ params, query }) => ({ modelId: Number(params.modelId), tab: query.tab }),
  },
]

export const SCORE_ROUTES: RouteRecordRaw[] = [
  { path: '/score', component: () => import('../score/ChooseModelPage.vue') },
  {
    path: '/score/:modelId(\\d+)',
    component: () => import('../score/ScorePage.vue'),
    props: ({ params }) => ({ modelId: Number(params.modelId) }),
  },
]
