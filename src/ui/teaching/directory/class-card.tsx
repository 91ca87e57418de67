import { CalendarDays, GraduationCap, MapPin, Tag, Users } from "lucide-react";
import type { ReactNode } from "react";
import { LocalDate } from "@/ui/kit/text/local-date";
import { dollars } from "@/ui/kit/text/money";
import { counted } from "@/ui/kit/text/wording";
import { LEVEL_NAMES, whereabouts, type ListedClass } from "./listing";

export function ClassCard({
  listed,
  children,
}: {
  listed: ListedClass;
  children?: ReactNode;
}): ReactNode {
  const { name, about, level, priceCents, town, isOnline, nextDate, placesLeft, confirmedAt } =
    listed;
  const facts = [
    { Icon: CalendarDays, text: nextDate ? `Next: ${nextDate}` : "No next date is set" },
    { Icon: MapPin, text: whereabouts(town, isOnline) },
    { Icon: GraduationCap, text: LEVEL_NAMES[level] },
    { Icon: Tag, text: priceCents === 0 ? "Free" : `${dollars(priceCents)} for the course` },
    { Icon: Users, text: placesLeft > 0 ? `${counted(placesLeft, "place")} left` : "Full" },
  ];
  return (
    <article
      aria-label={name}
      className="grid grid-cols-1 content-start gap-3 rounded-xl border border-rule bg-white p-4"
    >
      <h3 className="text-xl">{name}</h3>
      <ul className="grid gap-1">
        {facts.map(({ Icon, text }, index) => (
          <li key={index} className="flex gap-2">
            <Icon className="mt-1 size-5 shrink-0 text-felt" /> {text}
          </li>
        ))}
      </ul>
      {about && <p>{about}</p>}
      {children}
      <Confirmed iso={confirmedAt} />
    </article>
  );
}

export function Confirmed({ iso }: { iso: string }): ReactNode {
  return (
    <p className="text-ink-soft">
      Last confirmed <LocalDate iso={iso} />
    </p>
  );
}
