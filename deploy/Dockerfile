# One image for every role and for the Ray nodes. Build it from the repository's root:
#   docker build -f deploy/Dockerfile -t keywright .
FROM python:3.11-slim

# KubeRay's health probes call wget.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends wget \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 keywright \
    && install -d -o keywright /data /home/keywright/.cache

# torch alone first: with its CUDA libraries it is most of the image, and seldom changes.
COPY constraints.txt /src/
RUN pip install --no-cache-dir -c /src/constraints.txt torch

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src

USER 1000
WORKDIR /home/keywright
ENV KEYWRIGHT_HOME=/data RAY_USAGE_STATS_ENABLED=0
EXPOSE 8000
CMD ["keywright", "serve", "--host", "0.0.0.0"]
