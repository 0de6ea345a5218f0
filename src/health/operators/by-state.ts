// Operators that keep an object's state in one or two fields. All that they need is the list of its values.
import { listAt, numberAt } from '../../kube/json.js'
import {
  allOf,
  byState,
  configurationKinds,
  countsUpTo,
  forKinds,
  repeats,
  waitsWhile,
  type Operator,
} from './operator.js'

const perconaCluster = byState('status.state', { ready: ['ready'] })
const perconaRun = byState('status.state', { ready: ['Succeeded'], failed: ['Failed'] })

/** What the entries of a list in the spec ask for together. */
const sumOf = (list: string, field: string) => (spec: unknown) =>
  listAt(spec, list).reduce((sum: number, entry) => sum + (numberAt(entry, field) ?? 1), 0)

export const BY_STATE: Operator[] = [
  // The conditions are a history of states, mixed with settings such as `tls` and `sharding`.
  // See https://github.com/percona/percona-xtradb-cluster-operator/blob/main/pkg/controller/pxc/status.go
  {
    groups: ['pxc.percona.com'],
    kinds: {
      PerconaXtraDBCluster: perconaCluster,
      ...forKinds(['PerconaXtraDBClusterBackup', 'PerconaXtraDBClusterRestore'], perconaRun),
    },
  },
  // See https://github.com/percona/percona-server-mongodb-operator/blob/main/pkg/controller/perconaservermongodb/status.go
  {
    groups: ['psmdb.percona.com'],
    kinds: {
      PerconaServerMongoDB: allOf(
        perconaCluster,
        waitsWhile('pendingSmartUpdate'),
        repeats('status.mongoImage', 'spec.image'),
      ),
      ...forKinds(
        ['PerconaServerMongoDBBackup', 'PerconaServerMongoDBRestore'],
        byState('status.state', { ready: ['ready'], failed: ['error', 'rejected'] }),
      ),
    },
  },
  // See https://github.com/percona/percona-server-mysql-operator/blob/v1.2.0/pkg/controller/ps/status.go#L155-L178
  {
    groups: ['ps.percona.com'],
    kinds: {
      PerconaServerMySQL: allOf(
        perconaCluster,
        countsUpTo('status.mysql.ready', (spec) => numberAt(spec, 'mysql', 'size')),
      ),
      // Only a restore is tried again after `Error`.
      PerconaServerMySQLBackup: byState('status.state', { ready: ['Succeeded'], failed: ['Failed', 'Error'] }),
      PerconaServerMySQLRestore: perconaRun,
    },
  },
  // The state is `ready` if the pods that exist are, however many are wanted.
  // See https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/percona/controller/pgcluster/status.go#L62-L96
  {
    groups: ['pgv2.percona.com'],
    kinds: {
      PerconaPGCluster: allOf(perconaCluster, countsUpTo('status.postgres.ready', sumOf('instances', 'replicas'))),
      ...forKinds(['PerconaPGBackup', 'PerconaPGRestore'], perconaRun),
    },
  },
  // A later sync can mend `CreateFailed` and `UpdateFailed`.
  // See https://github.com/zalando/postgres-operator/blob/master/pkg/apis/acid.zalan.do/v1/const.go
  {
    groups: ['acid.zalan.do'],
    kinds: {
      postgresql: byState('status.PostgresClusterStatus', { ready: ['Running'], failed: ['Invalid'] }),
      ...configurationKinds('OperatorConfiguration', 'PostgresTeam'),
    },
  },
  // It tries again after `Failed`, and scales by one member at a time.
  // See https://github.com/mongodb/mongodb-kubernetes-operator/blob/master/controllers/replica_set_controller.go
  {
    groups: ['mongodbcommunity.mongodb.com'],
    kinds: {
      MongoDBCommunity: allOf(
        byState('status.phase', { ready: ['Running'] }),
        repeats('status.currentMongoDBMembers', 'spec.members'),
      ),
    },
  },
  // See https://github.com/Altinity/clickhouse-operator/blob/master/pkg/apis/clickhouse.altinity.com/v1/type_status.go
  {
    groups: ['clickhouse.altinity.com'],
    kinds: {
      ClickHouseInstallation: byState('status.status', { ready: ['Completed'] }),
      ...configurationKinds('ClickHouseInstallationTemplate', 'ClickHouseOperatorConfiguration'),
    },
  },
  // The colour stays as it was while the operator cannot reach the tenant.
  // See https://github.com/minio/operator/blob/v7.1.1/pkg/controller/main-controller.go#L1352-L1385
  {
    groups: ['minio.min.io'],
    kinds: {
      Tenant: allOf(
        byState('status.currentState', { ready: ['Initialized'] }),
        byState('status.healthStatus', { ready: ['green'] }),
        countsUpTo('status.availableReplicas', sumOf('pools', 'servers')),
      ),
    },
  },
  // See https://github.com/vmware-tanzu/velero/tree/main/pkg/apis/velero/v1
  {
    groups: ['velero.io'],
    kinds: {
      ...forKinds(
        ['Backup', 'Restore'],
        byState('status.phase', { ready: ['Completed'], failed: ['Failed', 'PartiallyFailed', 'FailedValidation'] }),
      ),
      Schedule: byState('status.phase', { ready: ['Enabled'], failed: ['FailedValidation'] }),
      BackupStorageLocation: byState('status.phase', { ready: ['Available'] }),
      ...configurationKinds('VolumeSnapshotLocation'),
    },
  },
]
