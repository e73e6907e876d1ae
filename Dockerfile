FROM python:3.11-slim
COPY . /source
# A new named volume takes its owner from this folder.
RUN pip install --no-cache-dir /source \
    && useradd --uid 10001 iceflow \
    && install --directory --owner iceflow /data
USER iceflow
# Multicast does not leave a container's own network.
ENV ICEFLOW_DATA=/data ICEFLOW_PORT=8765 ICEFLOW_NO_ANNOUNCE=1
VOLUME /data
EXPOSE 8765
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["iceflow", "health"]
ENTRYPOINT ["iceflow"]
CMD ["serve"]
