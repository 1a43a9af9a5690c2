apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: keywright
spec:
  rayVersion: 2.61.0 # that of the image
  # An actor that finds no free GPU brings a GPU pod up, and a pod that has no actor goes.
  enableInTreeAutoscaling: true
  autoscalerOptions:
    version: v2
    idleTimeoutSeconds: 120
    envFrom: &ray-token
      - secretRef: {name: keywright-ray}

  headGroupSpec:
    rayStartParams: {num-cpus: "0"}
    template:
      spec:
        securityContext: {runAsNonRoot: true}
        containers:
          - name: ray
            image: keywright:0.6.0
            envFrom: *ray-token
            resources:
              requests: {cpu: "1", memory: 4Gi}
              limits: {cpu: "2", memory: 4Gi}

  workerGroupSpecs:
    - groupName: gpu
      replicas: 1
      minReplicas: 0
      maxReplicas: 16
      rayStartParams: {}
      template:
        spec:
          securityContext: {runAsNonRoot: true}
          tolerations:
            - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
          containers:
            - name: ray
              image: keywright:0.6.0
              envFrom:
                - secretRef: {name: keywright-ray}
                - secretRef: {name: keywright-storage, optional: true} # for trainings and trained models
              resources:
                requests: {cpu: "4", memory: 16Gi, nvidia.com/gpu: "1"}
                limits: {cpu: "4", memory: 16Gi, nvidia.com/gpu: "1"}

    # The worker role is a Ray driver, and a driver needs a Ray node beside it: here, one that runs no actor.
    - groupName: dispatch
      replicas: 2
      minReplicas: 2
      maxReplicas: 2
      rayStartParams: {num-cpus: "0"}
      template:
        spec:
          securityContext: {runAsNonRoot: true}
          shareProcessNamespace: true
          terminationGracePeriodSeconds: 40 # longer than KEYWRIGHT_DRAIN_SECONDS
          volumes:
            - {name: ray-sockets, emptyDir: {}}
          containers:
            - name: ray
              image: keywright:0.6.0
              envFrom: *ray-token
              volumeMounts: &ray-sockets
                - {name: ray-sockets, mountPath: /tmp/ray}
              lifecycle:
                preStop: # outlives the worker's drain
                  exec: {command: [sleep, "30"]}
              resources:
                requests: {cpu: 500m, memory: 2Gi}
                limits: {cpu: "1", memory: 2Gi}
            - name: worker
              image: keywright:0.6.0
              command: [keywright, serve, --role, worker]
              envFrom:
                - secretRef: {name: keywright}
                - secretRef: {name: keywright-ray}
              env:
                - {name: KEYWRIGHT_RAY_ADDRESS, value: "keywright-head-svc:6379"}
                - {name: KEYWRIGHT_DEVICE, value: cuda} # so that actors ask for a GPU while the cluster has none
                - {name: KEYWRIGHT_ACTORS, value: "1"}
                - {name: KEYWRIGHT_RESERVED_GPUS, value: "8"} # so that each worker of a training asks for a GPU pod
              volumeMounts: *ray-sockets
              resources:
                requests: {cpu: "1", memory: 1Gi}
                limits: {memory: 2Gi}
