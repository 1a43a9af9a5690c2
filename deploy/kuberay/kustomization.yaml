apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ray-cluster.yaml
  - service.yaml
images:
  - name: keywright
    newName: keywright # where you pushed the image
    newTag: 0.6.0
