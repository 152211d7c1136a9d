// As much of the package as the generated code uses, so that the test needs no Dart registry.

import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

class AbortableRequest {
  AbortableRequest(this.method, this.url, {Future<void>? abortTrigger});
  final String method;
  final Uri url;
  final headers = <String, String>{};
  List<int> bodyBytes = [];
  set body(String text) => bodyBytes = utf8.encode(text);
  set bodyFields(Map<String, String> fields) => body = Uri(queryParameters: fields).query;
}

class Client {
  Future<Response> send(AbortableRequest request) async {
    final client = HttpClient();
    final sent = await client.openUrl(request.method, request.url);
    request.headers.forEach(sent.headers.set);
    sent.contentLength = request.bodyBytes.length;
    sent.add(request.bodyBytes);
    final reply = await sent.close();
    final bytes = Uint8List.fromList(await reply.expand((chunk) => chunk).toList());
    client.close();
    return Response(reply.statusCode, {'content-type': '${reply.headers.contentType}'}, bytes);
  }
}

class Response {
  Response(this.statusCode, this.headers, this.bodyBytes);
  final int statusCode;
  final Map<String, String> headers;
  final Uint8List bodyBytes;
  String get body => utf8.decode(bodyBytes);
  static Future<Response> fromStream(Response response) async => response;
}

class ClientException implements Exception {}

// No route takes a file, so these need only compile.

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

class MultipartRequest extends AbortableRequest {
  MultipartRequest(super.method, super.url, {super.abortTrigger});
  final fields = <String, String>{};
  final files = <MultipartFile>[];
  int? contentLength;
  late Sink<List<int>> sink;
}

typedef AbortableMultipartRequest = MultipartRequest;
typedef AbortableStreamedRequest = MultipartRequest;
