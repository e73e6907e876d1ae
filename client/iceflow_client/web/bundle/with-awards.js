import{Aa as h,d as a,t as u,tb as m,wa as f,x as g}from"./page.js?{edition}";var x="#17293b",s=r=>a`<g transform="scale(0.5)"><${h} name=${r} /></g>`,d=r=>a`<use href="#${r}" transform="scale(0.95)" />`,p=r=>a`
  <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="#eaf6fd" />
  <path d=${r} fill="none" stroke="#14588c" stroke-width="2.6" />
`,k=r=>a`<path d=${r} fill="none" stroke="#fff" stroke-width="3.4" />`,$={tamer:()=>s("bear"),rider:()=>p("M-5 0 0-5 5 0M-5 6 0 1 5 6"),swimmer:()=>s("wave"),pioneer:()=>s("camp"),escaper:()=>s("paw"),strider:()=>k("M12 0h-24M-4-8l-8 8 8 8"),angler:()=>d("fish"),climber:()=>d("rope"),collector:()=>d("rope"),builder:()=>p("M-5 0H5M0-5V5"),walker:()=>k("M11 8Q0 14 1 1T-11-7"),pilot:()=>p("M5 2A5.5 5.5 0 1 1 4-4M5-7v4H1")},y=({kind:r,colour:l})=>{var o,t;return a`<g
    class="colour-${l}"
    stroke=${x}
    stroke-width="1.6"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    <path d="M-14 4-22 28l9-2 5 7 7-21zM14 4l8 24-9-2-5 7-7-21z" fill="currentColor" />
    <g transform="translate(0 -7)">
      <circle r="24" fill="#ffd166" />
      <circle r="19" fill="#14588c" />
      ${(t=(o=$[r])==null?void 0:o.call($))!=null?t:s("cheer")}
    </g>
  </g>`};function H({view:r,story:l}){return(f(r).length>0?f(r):r.seats.map((t,e)=>e)).flatMap(t=>{let[e,n]=[l.awards[t],g(r.seats[t])],i=m(e);return i?{seat:t,name:n,award:e,colour:r.colours[t],...i}:[]})}function v({table:r,second:l}){let o=H(r).map(({seat:t,name:e,award:n,colour:i,title:w,feat:M},b)=>{let c=l==null?void 0:l.say(()=>m(n));return a`<li
      key=${t}
      class=${r.role.seats.includes(t)?"yours":""}
      style=${{"--order":b}}
    >
      <svg viewBox="-27 -33 54 68" aria-hidden="true">
        <${y} kind=${n.kind} colour=${i} />
      </svg>
      <p>
        <bdi>${e}</bdi>${" "}<strong>${w}</strong>${" "}<small>${M}</small>
        ${c&&a`<small lang=${l==null?void 0:l.language}><b>${c.title}</b> ${c.feat}</small>`}
      </p>
    </li>`});return o.length>0&&a`<ul class="awards" aria-label=${u("award.title")}>
      ${o}
    </ul>`}export{y as a,H as b,v as c};
