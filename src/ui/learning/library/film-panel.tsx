import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Section } from "@/ui/kit/page";

type FilmPanelProps = Outputs["library"]["clip"]["film"] & { title: string };

export function FilmPanel({ title, video, poster, captions }: FilmPanelProps): ReactNode {
  const downloads = [
    { href: video, label: "Download the video (MP4)" },
    { href: captions, label: "Download the captions (VTT)" },
  ];
  return (
    <Section title="Show it to a class">
      <div className="grid grid-cols-1 items-center gap-5 paper-card p-5 sm:grid-cols-2">
        <video
          controls
          playsInline
          preload="none"
          src={video}
          poster={poster}
          aria-label={`Video: ${title}`}
          className="aspect-video w-full rounded-xl bg-felt-deep"
        >
          <track kind="captions" src={captions} srcLang="en" label="English" />
        </video>
        <div className="grid justify-items-start">
          <p className="mb-2 text-ink-soft">
            Here is the same clip as a video. Play it full screen on a projector, or save it for a
            room with no Wi-Fi.
          </p>
          {downloads.map(({ href, label }) => (
            <a key={href} href={href} download className="lone-link gap-2">
              <Download className="size-5 shrink-0" /> {label}
            </a>
          ))}
        </div>
      </div>
    </Section>
  );
}
