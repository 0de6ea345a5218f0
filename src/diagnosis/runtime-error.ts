/** Each layer from the kubelet down to runc or crun puts its own words before an error. */
const LAYERS =
  /(rpc error: code = \w+ desc =|(failed to (create (containerd|shim) task|exec in container|start exec "\w+")|container create failed|(OCI runtime|runc) (create|exec) failed|unable to start container process|error during container init):) /g
const NODE_PATHS = /\/var\/lib\/kubelet\/pods\/[\w-]+|\/run\/containerd\/[\w./-]{1,99}[\da-f]{64}/g

/** The container runtime's error, without the words and the long paths that would push it out of a headline. */
export const shortenRuntimeError = (message: string | undefined): string | undefined =>
  message
    ?.replace(LAYERS, '')
    .replace(NODE_PATHS, '…')
    .replace(/: unknown$/, '')
