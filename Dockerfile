# This stage has a compiler: regex and msgpack have no wheels for 32-bit ARM.
FROM python:3.11 AS build
COPY . /source
RUN python -m venv /opt/iceflow && /opt/iceflow/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
COPY --from=build /opt/iceflow /opt/iceflow
# A new named volume takes its owner from this folder.
RUN useradd --uid 10001 iceflow && install --directory --owner iceflow /data
USER iceflow
# Multicast does not leave a container's own network.
ENV PATH=/opt/iceflow/bin:$PATH ICEFLOW_DATA=/data ICEFLOW_PORT=8765 ICEFLOW_NO_ANNOUNCE=1
VOLUME /data
EXPOSE 8765
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["iceflow", "health"]
ENTRYPOINT ["iceflow"]
CMD ["serve"]
