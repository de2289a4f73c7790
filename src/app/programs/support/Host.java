package piskvorky;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;

/**
 * Runs a Java submission again and again in one process, each time with its classes loaded afresh.
 * It takes the grader's orders as the Python harness does. The submission's calls of exit, sleep and
 * its random numbers were rewritten to come here.
 */
public final class Host {
  private static final int MOST_OUTPUT = 1 << 15;
  private static final BufferedReader orders =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
  private static final PrintStream replies = System.out;
  private static final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  private static Random lots = new Random(0);
  private static String nextStart;
  private static boolean hasExited;
  private static boolean isFlooded;

  /** Ends a game. It is an Error, so that "catch (Exception e)" lets it through. */
  private static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  public static void exit(int status) {
    hasExited = true;
    throw new Stop();
  }

  public static void sleep(long time) throws InterruptedException {}

  public static double random() {
    return lots.nextDouble();
  }

  public static long seed() {
    return lots.nextLong();
  }

  private static final class Screen extends OutputStream {
    long count;

    @Override
    public void write(int one) {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      if (screen.size() > 2 * MOST_OUTPUT) {
        byte[] all = screen.toByteArray();
        screen.reset();
        screen.write(all, all.length - MOST_OUTPUT, MOST_OUTPUT);
      }
      screen.write(bytes, start, length);
      count += length;
      // A wrong answer sends many a Scanner into an endless complaint.
      if (count > 64L * MOST_OUTPUT) {
        isFlooded = true;
        throw new Stop();
      }
    }
  }

  private static final class Keyboard extends InputStream {
    private ByteArrayInputStream typed = new ByteArrayInputStream(new byte[0]);

    private void fill() throws IOException {
      if (typed.available() > 0) return;
      if (nextStart != null || hasExited) throw new Stop();
      report("waiting", "null");
      String order = receive();
      if (order.startsWith("start ")) {
        nextStart = order;
        throw new Stop();
      }
      String line = order.split(" ", 3)[2] + "\n";
      typed = new ByteArrayInputStream(line.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public int read() throws IOException {
      fill();
      return typed.read();
    }

    @Override
    public int read(byte[] room, int start, int length) throws IOException {
      fill();
      return typed.read(room, start, length);
    }

    @Override
    public int available() {
      return typed.available();
    }
  }

  private static String receive() throws IOException {
    String order = orders.readLine();
    if (order == null) Runtime.getRuntime().halt(0);
    return order;
  }

  private static String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char one : text.toCharArray()) {
      if (one >= ' ' && one <= '~' && one != '"' && one != '\\') {
        json.append(one);
      } else {
        json.append("\\u").append(Integer.toHexString(0x10000 | one).substring(1));
      }
    }
    return json.append('"').toString();
  }

  private static void report(String state, String fault) {
    String text = new String(screen.toByteArray(), StandardCharsets.UTF_8);
    screen.reset();
    replies.println(
        "{\"text\":" + quoted(text) + ",\"state\":\"" + state + "\",\"fault\":" + fault + "}");
    replies.flush();
  }

  /** With the innermost line that is in one of the student's files. */
  private static String faultFor(Throwable error, List<String> files) throws IOException {
    String place = "null";
    for (StackTraceElement frame : error.getStackTrace()) {
      for (String file : files) {
        Path path = Paths.get(file);
        if (place.equals("null") && path.getFileName().toString().equals(frame.getFileName())) {
          List<String> lines = Files.readAllLines(path);
          int line = Math.max(1, Math.min(frame.getLineNumber(), lines.size()));
          place =
              "{\"file\":" + quoted(file) + ",\"line\":" + line + ",\"code\":"
                  + quoted(lines.get(line - 1).trim()) + "}";
        }
      }
    }
    boolean isOurs =
        error instanceof IOException
            || error instanceof UnsatisfiedLinkError
            || error instanceof NoClassDefFoundError
            || error instanceof ReflectiveOperationException
            || error.toString().matches("(?s).*(java\\.awt|Console\\.|console\\(\\)).*");
    String kind = isOurs ? "hindered" : "raised";
    return "{\"reason\":{\"kind\":\"" + kind + "\",\"text\":" + quoted(error.toString())
        + "},\"place\":" + place + "}";
  }

  private static void play(URL classes, String mainClass, String[] arguments) throws Throwable {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes}, Host.class.getClassLoader())) {
      // BlueJ and Java 21 also start a main without arguments, and make an object for it.
      Class<?> program = loader.loadClass(mainClass);
      Method main =
          java.util.Arrays.stream(program.getDeclaredMethods())
              .filter(method -> method.getName().equals("main") && method.getParameterCount() < 2)
              .max(java.util.Comparator.comparing(Method::getParameterCount))
              .orElseThrow(NoSuchMethodException::new);
      Object object = null;
      if (!java.lang.reflect.Modifier.isStatic(main.getModifiers())) {
        java.lang.reflect.Constructor<?> constructor = program.getDeclaredConstructor();
        constructor.setAccessible(true);
        object = constructor.newInstance();
      }
      main.setAccessible(true);
      main.invoke(object, java.util.Arrays.copyOf(new Object[] {arguments}, main.getParameterCount()));
    } catch (InvocationTargetException | ExceptionInInitializerError error) {
      throw error.getCause();
    }
  }

  /** Takes the folder of the classes, the main class, and the source files. */
  public static void main(String[] arguments) throws IOException {
    URL classes = new File(arguments[0]).toURI().toURL();
    List<String> files = Arrays.asList(arguments).subList(2, arguments.length);
    receive();
    replies.println("{}");
    while (true) {
      String start = nextStart == null ? receive() : nextStart;
      Matcher numbers = Pattern.compile("\"seed\":(\\d+).*\"size\":(\\d+)").matcher(start);
      numbers.find();
      lots = new Random(new SplittableRandom(Long.parseUnsignedLong(numbers.group(1))).nextLong());
      boolean takesSize = start.contains("\"takes_size\":true");
      nextStart = null;
      hasExited = false;
      isFlooded = false;
      screen.reset();
      System.setIn(new Keyboard());
      System.setOut(new PrintStream(new Screen(), true, "UTF-8"));
      String fault = "null";
      try {
        play(classes, arguments[1], takesSize ? new String[] {numbers.group(2)} : new String[0]);
      } catch (Stop stop) {
        if (isFlooded) fault = "{\"reason\":{\"kind\":\"flooded\"}}";
      } catch (Throwable error) {
        fault = faultFor(error, files);
      }
      if (nextStart == null) report("ended", fault);
    }
  }
}
