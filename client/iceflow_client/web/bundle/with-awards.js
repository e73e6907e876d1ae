import{Ab as f,Ca as c,d as l,tb as k,v as u,ya as h,z as g}from"./page.js?{edition}";var y="#17293b",s=r=>l`<g transform="scale(0.5)"><${k} name=${r} /></g>`,p=r=>l`<use href="#${r}" transform="scale(0.95)" />`,$=r=>l`
  <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="#eaf6fd" />
  <path d=${r} fill="none" stroke="#14588c" stroke-width="2.6" />
`,w=r=>l`<path d=${r} fill="none" stroke="#fff" stroke-width="3.4" />`,d={tamer:()=>s("bear"),rider:()=>$("M-5 0 0-5 5 0M-5 6 0 1 5 6"),swimmer:()=>s("wave"),pioneer:()=>s("camp"),escaper:()=>s("paw"),strider:()=>w("M12 0h-24M-4-8l-8 8 8 8"),angler:()=>p("fish"),climber:()=>p("rope"),collector:()=>p("rope"),builder:()=>$("M-5 0H5M0-5V5"),walker:()=>w("M11 8Q0 14 1 1T-11-7"),pilot:()=>$("M5 2A5.5 5.5 0 1 1 4-4M5-7v4H1")},H=({kind:r,colour:a})=>{var o,t;return l`<g
    class="colour-${a}"
    stroke=${y}
    stroke-width="1.6"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    <path d="M-14 4-22 28l9-2 5 7 7-21zM14 4l8 24-9-2-5 7-7-21z" fill="currentColor" />
    <g transform="translate(0 -7)">
      <circle r="24" fill="#ffd166" />
      <circle r="19" fill="#14588c" />
      ${(t=(o=d[r])==null?void 0:o.call(d))!=null?t:s("cheer")}
    </g>
  </g>`};function z({view:r,story:a}){return(c(r).length>0?c(r):r.seats.map((t,e)=>e)).flatMap(t=>{let[e,n]=[a.awards[t],g(r.seats[t])],i=f(e);return i?{seat:t,name:n,award:e,colour:r.colours[t],...i}:[]})}function v({table:r,second:a}){let o=z(r).map(({seat:t,name:e,award:n,colour:i,title:M,feat:b},x)=>{let m=a==null?void 0:a.say(()=>f(n));return l`<li
      key=${t}
      class=${r.role.seats.includes(t)?"yours":""}
      style=${{"--order":x}}
    >
      <svg viewBox="-27 -33 54 68" aria-hidden="true">
        <${H} kind=${n.kind} colour=${i} />
      </svg>
      <p>
        <${h} name=${e} />${" "}<strong>${M}</strong>${" "}<small>${b}</small>
        ${m&&l`<small lang=${a==null?void 0:a.language}><b>${m.title}</b> ${m.feat}</small>`}
      </p>
    </li>`});return o.length>0&&l`<ul class="awards" aria-label=${u("award.title")}>
      ${o}
    </ul>`}export{H as a,z as b,v as c};
