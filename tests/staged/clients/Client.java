import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** usage: Client jdk|okhttp METHOD URL, with the library's defaults. */
public class Client {
    public static void main(String[] arguments) throws Exception {
        boolean writes = arguments[1].equals("POST");
        if (arguments[0].equals("okhttp")) {
            var body = writes ? okhttp3.RequestBody.create(null, "{}") : null;
            var request = new okhttp3.Request.Builder().url(arguments[2]).method(arguments[1], body).build();
            System.out.println(new okhttp3.OkHttpClient().newCall(request).execute().body().string());
        } else {
            var body = writes ? HttpRequest.BodyPublishers.ofString("{}") : HttpRequest.BodyPublishers.noBody();
            var request = HttpRequest.newBuilder(URI.create(arguments[2])).method(arguments[1], body).build();
            System.out.println(HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
        }
        System.exit(0);
    }
}
