FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir /source && useradd iceflow && install -d -o iceflow /data
USER iceflow
ENV ICEFLOW_DATA=/data
EXPOSE 8765
CMD ["iceflow", "serve"]
