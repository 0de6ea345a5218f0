// Operators that keep an object's state in one or two fields. All that they need is the list of its values.
import { allOf, byState, configurationKinds, forKinds, repeats, waitsWhile, type Operator } from './operator.js'

const perconaCluster = byState('status.state', { ready: ['ready'] })

export const BY_STATE: Operator[] = [
  // The conditions are a history of states, mixed with settings such as `tls` and `sharding`.
  // See https://github.com/percona/percona-xtradb-cluster-operator/blob/main/pkg/controller/pxc/status.go
  {
    groups: ['pxc.percona.com'],
    kinds: {
      PerconaXtraDBCluster: perconaCluster,
      ...forKinds(
        ['PerconaXtraDBClusterBackup', 'PerconaXtraDBClusterRestore'],
        byState('status.state', { ready: ['Succeeded'], failed: ['Failed'] }),
      ),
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
  {
    groups: ['ps.percona.com', 'pgv2.percona.com'],
    kinds: forKinds(['PerconaServerMySQL', 'PerconaPGCluster'], perconaCluster),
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
  // `Initialized` says only that the operator has made its objects.
  // See https://github.com/minio/operator/blob/master/pkg/controller/main-controller.go
  {
    groups: ['minio.min.io'],
    kinds: {
      Tenant: allOf(
        byState('status.currentState', { ready: ['Initialized'] }),
        byState('status.healthStatus', { ready: ['green'] }),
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
