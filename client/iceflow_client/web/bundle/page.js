"use strict";(()=>{var kc=Object.defineProperty;var Wr=t=>{throw TypeError(t)};var xc=(t,e,n)=>e in t?kc(t,e,{enumerable:!0,configurable:!0,writable:!0,value:n}):t[e]=n;var it=(t,e,n)=>xc(t,typeof e!="symbol"?e+"":e,n),Ts=(t,e,n)=>e.has(t)||Wr("Cannot "+n);var k=(t,e,n)=>(Ts(t,e,"read from private field"),n?n.call(t):e.get(t)),O=(t,e,n)=>e.has(t)?Wr("Cannot add the same private member more than once"):e instanceof WeakSet?e.add(t):e.set(t,n),B=(t,e,n,o)=>(Ts(t,e,"write to private field"),o?o.call(t,n):e.set(t,n),n),S=(t,e,n)=>(Ts(t,e,"access private method"),n);var Es=(t,e,n,o)=>({set _(s){B(t,e,s,n)},get _(){return k(t,e,o)}});var F,Yr,Sc,lt,As,ho,Kr,uo,Vr,Ms,zs,Tc,vn=Symbol.for("pv"),po={},$o=[],Ec=/^m(i|n|o|s|text|space)$/,Jr=Array.isArray,Is=$o.slice,_t=Object.assign;function wt(t){t&&t.parentNode&&t.remove()}function Xr(t,e,n){var o,s,r,a={},i=arguments.length;for(r in e)r=="key"?o=e[r]:r=="ref"&&typeof t!="function"?s=e[r]:a[r]=e[r];return i>2&&(a.children=i>3?Is.call(arguments,2):n),_n(t,a,o,s,null)}function _n(t,e,n,o,s){var r={type:t,props:e,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:vn,__v:s||++Yr,__i:-1,__u:0};return!s&&F.vnode&&F.vnode(r),r}function go(t){return t.children}function fo(t,e){this.props=t,this.context=e,this.__g=0}function vt(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&vt(t.__,t.__i+1)}function Gr(t){(8&t.__g||(t.__g|=8,lt.push(t),ho++))&&As==F.debounceRendering||((As=F.debounceRendering)||queueMicrotask)(Qr)}function Qr(){try{for(var t,e,n,o,s,r,a,i=1;lt.length;)if(F.__k&&F.__k(),lt.length>i&&lt.sort(Kr),t=lt.shift(),i=lt.length,t&&8&t.__g&&(s=t.__P)&&(o=(e=t.__v).__e,r=[],a=[],(n=_t({constructor:vn},e)).__v=e.__v+1,F.vnode&&F.vnode(n),Cs(s,n,e,t.__n,s.namespaceURI,32&e.__u?[o]:null,r,o||vt(e),32&e.__u,a),n.__v=e.__v,n.__.__k[n.__i]=n,na(r,n,a),e.__=e.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(ho=lt.length)&&(As||queueMicrotask)(Qr)}}function Zr(t,e,n,o,s,r,a,i,c,f,d){var m,p,h,$,g,y,b,_=o.__k||$o;for(Jr(e)||(e=[e]),c=Ac(n,e,_,c,y=e.length),m=0;m<y;m++)(h=n.__k[m])!=null&&(p=~h.__i&&_[h.__i]||po,h.__i=m,b=Cs(t,h,p,s,r,a,i,c,f,d),$=h.__e,(p.ref!=h.ref||8&p.__u)&&(p.ref&&Ps(p.ref,null,h,p),h.ref&&d.push(h.ref,h.__c||$,h)),g=g||$,!(4&h.__u)||h.__v&&c&&c==p.__e&&typeof h.type=="function"?typeof h.type=="function"&&b!==void 0?c=b:$&&(c=$.nextSibling):c=ea(h,c,t,!p.__v),p.__&&(p.__=p.__e=null),h.__u&=-21);return n.__e=g,c}function Ac(t,e,n,o,s){var r,a,i,c,f,d,m,p,h,$=n.length,g=$,y=0,b=0,_=t.__k=Array(s);for(r=0;r<s;r++)(a=e[r])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=_[r]=_n(null,a):Jr(a)?a=_[r]=_n(go,{children:a}):a.constructor===vn&&a.__b?a=_[r]=_n(a.type,a.props,a.key,a.ref,a.__v):_[r]=a,c=r+y,a.__=t,a.__b=t.__b+1,i=null,~(f=a.__i=zc(a,n,c,g))&&(g--,(i=n[f])&&(i.__u|=2)),i&&i.__v?(a.__u|=16,f==c-1?y--:f==c+1?y++:f!=c&&(f>c?y--:y++,b=1)):(~f||(s>$?y--:s<$&&y++),typeof a.type!="function"&&(a.__u|=4))):_[r]=null;if(b){for(d=[],m=[],r=0;r<s;r++)if((a=_[r])&&16&a.__u){for(y=0,p=d.length;y<p;)d[h=y+p>>1]<a.__i?y=h+1:p=h;d[y]=a.__i,m[r]=y+1}for(y=d.length;r--;)m[r]&&(m[r]==y?y--:_[r].__u|=4)}if(g)for(r=0;r<$;r++)!(i=n[r])||2&i.__u||(i.__e==o&&(o=vt(i)),Os(i,i));return o}function ea(t,e,n,o){var s,r,a,i,c;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(r=0;r<s.length;r++)(a=s[r])&&(a.__=t,e=ea(a,e,n,!1));return e}for(e&&!e.parentNode&&(e=vt(t))&&!e.parentNode&&(e=null),i=t.__e,c=e;c&&c.nodeType==8;)c=c.nextSibling;for(i!=c&&(!o&&n.moveBefore&&i.parentNode?n.moveBefore(i,e):n.insertBefore(i,e||null)),e=i;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function zc(t,e,n,o){var s,r=t.key,a=t.type,i=e[n],c=i&&!(2&i.__u);if(i===null&&r==null||c&&r==i.key&&a==i.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((i=e[s])&&!(2&i.__u)&&r==i.key&&a==i.type)return s;for(s=n+1;s<e.length;s++)if((i=e[s])&&!(2&i.__u)&&r==i.key&&a==i.type)return s}return-1}function jr(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function co(t,e,n,o,s){var r,a;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof o=="string"&&(t.style.cssText=o=""),o)for(e in o)n&&e in n||jr(t.style,e);if(n)for(e in n)o&&n[e]===o[e]||jr(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof o=="function"||(a=zs[e]||(zs[e]=Mc(e)),(t.__a||(t.__a={}))[e]=Ms,r=e!=(e=e.replace(Vr,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,a,r):t.removeEventListener(e,a,r));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function Mc(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[uo]==null)e[uo]=Ms++;else if(e[uo]<this.__a[t])return;return n(F.event?F.event(e):e)}}}function Cs(t,e,n,o,s,r,a,i,c,f){var d,m,p,h,$,g,y,b,_,v,x,A,G,J,K,_e,ie,le,j=e.type;if(e.constructor!==vn)return null;128&n.__u&&(c=32&n.__u,d=n.__c.__z)&&(e.__u|=c,m=r=[],d.nodeType==8?i=mo(d,r):r.push(d),i=r[0]||i),(d=F.__b)&&d(e);e:if(typeof j=="function"){p=a.length;try{if(b=e.props,_=(d=j.prototype)&&d.render,v=(d=j.contextType)&&o[d.__c],x=d?v?v.props.value:d.__:o,(h=n.__c)?(e.__c=h,2&h.__g&&(h.__g|=1)):(_?e.__c=h=new j(b,x):(e.__c=h=new fo(b,x),h.constructor=j,h.render=Cc),v&&v.sub(h),h.state||(h.state={}),h.__n=o,h.__g|=8,h.__h=[],h.__k=[]),_&&(h.__s||(h.__s=h.state),j.getDerivedStateFromProps&&(h.__s==h.state&&(h.__s=_t({},h.__s)),_t(h.__s,j.getDerivedStateFromProps(b,h.__s)))),$=h.props,g=h.state,h.__v=e,n.__c){if(b!==$&&_&&!j.getDerivedStateFromProps&&h.componentWillReceiveProps&&h.componentWillReceiveProps(b,x),e.__v==n.__v&&!(8&h.__g)||!(4&h.__g)&&h.shouldComponentUpdate&&h.shouldComponentUpdate(b,h.__s,x)===!1){e.__v!=n.__v&&(h.props=b,h.state=h.__s,h.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(X){X&&(X.__=e)}),$o.push.apply(h.__h,h.__k),h.__k=[],h.__h.length&&a.push(h),i=vt(n);break e}h.componentWillUpdate&&h.componentWillUpdate(b,h.__s,x),_&&h.componentDidUpdate&&h.__h.push(function(){h.componentDidUpdate($,g,y)})}else _&&!j.getDerivedStateFromProps&&h.componentWillMount&&h.componentWillMount(),_&&h.componentDidMount&&h.__h.push(h.componentDidMount);h.context=x,h.props=b,h.__P=t,h.__g&=-5,A=F.__r,G=_?1:25;do h.__g&=-9,A&&A(e),d=h.render(h.props,h.state=h.__s,h.context);while(8&h.__g&&--G);_&&($o.push.apply(h.__h,h.__k),h.__k=[]),h.state=h.__s,h.getChildContext&&(o=_t({},o,h.getChildContext())),_&&n.__c&&h.getSnapshotBeforeUpdate&&(y=h.getSnapshotBeforeUpdate($,g)),J=d&&d.type===go&&d.key==null?d.props.children:d,b.__P&&(d=i,s=(t=b.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=t&&(n.__k.some(function(X){X&&Os(X,X)}),n.__k=null),i=n.__k&&vt(n,0)),i=Zr(t,J,e,n,o,s,r,a,i,c,f),b.__P&&(e.__e=null,i=d),e.__u&=-161,m&&m.some(wt),h.__h.length&&a.push(h),1&h.__g&&(h.__g&=-4)}catch(X){if(a.length=p,e.__v=null,c||r)if(X&&X.then){if(e.__u|=128|c,r){for(~(ie=r.indexOf(i||void 0))||(ie=r.length);(le=r[ie-1])&&le.nodeType==8;)ie--;for(;ie<r.length;ie++)if(le=r[ie])if(r[ie]=null,K){if(le==_e)break}else{if(le.nodeType!=8)break;le.data.startsWith("$s")&&(_e=mo(K=le))}}if(!K){for(;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;K=i}(d=mo(K=e.__c.__z||(e.__c.__z=K)))?(e.__e=K,i=d):e.__e=i,i=i&&i.nextSibling}else r&&r.some(wt);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(Me){Me&&(Me.__=e)}),X&&X.then||ta(e),(d=n.__c)&&d.__v!=e&&((e.__c=d).__v=e),F.__e(X,e,n)}}else i=e.__e=Ic(n.__e,e,n,o,s,r,a,c,f,t);return(d=F.diffed)&&d(e),i}function mo(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function ta(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(ta))}function na(t,e,n){for(var o=0;o<n.length;)Ps(n[o++],n[o++],n[o++]);F.__c&&F.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(r){r.call(s)})}catch(r){F.__e(r,s.__v)}})}function Ic(t,e,n,o,s,r,a,i,c,f){var d,m,p,h,$,g,y,b,_=n.props||po,v=e.props,x=e.type;if(x=="svg"?s="http://www.w3.org/2000/svg":x=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(d=0;d<r.length;d++)if(($=r[d])&&(x?$.localName==x:$.nodeType==3)){t=$,r[d]=null;break}}if(!t){if(b=f.ownerDocument||document,!x)return b.createTextNode(v);t=b.createElementNS(s,x,v.is?v:f),i&&(F.__m&&F.__m(e,r),i=!1),r=null}if(x){if(f=x=="template"&&t.content||t,r=x=="textarea"&&v.defaultValue!=null?null:r&&Is.call(f.childNodes),!i&&r)for(_={},d=0;d<t.attributes.length;d++)_[($=t.attributes[d]).name]=$.value;for(d in _)$=_[d],d=="dangerouslySetInnerHTML"?p=$:d=="children"||d in v||d=="value"&&"defaultValue"in v||d=="checked"&&"defaultChecked"in v||co(t,d,null,$,s);for(d in v)$=v[d],d=="children"?h=$:d=="dangerouslySetInnerHTML"?m=$:d=="value"?g=$:d=="checked"?y=$:i&&typeof $!="function"||_[d]===$||co(t,d,$,_[d],s);m?(i||p&&(m.__html==p.__html||m.__html==t.innerHTML)||(t.innerHTML=m.__html),e.__k=[]):(p&&(t.textContent=""),(x=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Ec.test(x))&&(s="http://www.w3.org/1999/xhtml"),Zr(f,h,e,n,o,s,r,a,r?r[0]:n.__k&&vt(n,0),i,c),r&&r.some(wt)),i&&x!="textarea"||(d="value",x=="progress"&&g==null?t.removeAttribute(d):g==null||g===t[d]&&(x!="progress"||g)||co(t,d,g,_[d],s),d="checked",y!=null&&y!=t[d]&&co(t,d,y,_[d],s))}else _===v||i&&t.data==v||(t.data=v);return t}function Ps(t,e,n,o){try{typeof t=="function"?e?e.__x=t(e)||1:o&&(o=o.__c||o.__e)&&(e=o.__x)&&(o.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(s){F.__e(s,n)}}function Os(t,e,n){var o,s,r,a;if(F.unmount&&F.unmount(t),!(o=t.ref)||o.current&&o.current!=t.__e||Ps(o,null,e,t),o=t.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(i){F.__e(i,e)}o.__P=o.__n=null}if(o=t.__k)for(a=0;a<o.length;a++)o[a]&&Os(o[a],e,typeof t.type!="function"||n&&!t.props.__P);n||((o=t.__c)&&(o=o.__z)&&(s=mo(o,r=[]))&&(o==t.__e&&r.some(wt),wt(s),wt(o)),wt(t.__e)),t.__e=t.__c=t.__=null}function Cc(t,e,n){return this.constructor(t,n)}function oa(t,e){var n,o,s,r;F.__&&F.__(t,e),e.nodeType==9&&(e=e.documentElement),o=(n=t&&32&t.__u)?null:e.__k,e.__k=_n(go,{children:[t]}),s=[],r=[],Cs(e,e.__k,o||po,po,e.namespaceURI,o?null:e.firstChild?Is.call(e.childNodes):null,s,o?o.__e:e.firstChild,n,r),na(s,e.__k,r),e.__k.props.children=null}F={__e:function(t,e,n,o){for(var s,r,a;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(t)),s.componentDidCatch&&(s.componentDidCatch(t,o||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(i){t=i}}throw ho=0,t}},Yr=0,Sc=function(t){return t!=null&&t.constructor===vn},fo.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=_t({},this.state)),typeof t=="function"&&(t=t(_t({},n),this.props)),t&&(_t(n,t),this.__v&&(e&&this.__k.push(e),Gr(this)))},fo.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),Gr(this))},fo.prototype.render=go,lt=[],ho=0,Kr=function(t,e){return t.__v.__b-e.__v.__b},uo=Symbol(),Vr=/(PointerCapture)$|Capture$/i,Ms=0,zs={},Tc=0;var fa,Ie,sa,Bs=Object.is,yo=0,da=[],bo=[],ce=F,ra=ce.__r,aa=ce.diffed,ia=ce.__c,la=ce.unmount;function wo(t){var e=fa++;ce.__h&&ce.__h(Ie,e,yo||t),yo=0;var n=Ie.__H||(Ie.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function w(t){return yo=1,Pc(ha,t)}function Pc(t,e,n){var o,s=wo(2);return s.t=t,s.__c||(s.__=[n?n(e):ha(void 0,e),function(r){var a=(s.__N||s.__)[0],i=s.t(a,r);Bs(a,i)||(s.__N=[i,s.__[1]],s.__c.setState({}))}],s.__c=Ie,Ie.__f||(Ie.__f=!0,Ie.shouldComponentUpdate=(o=Ie.shouldComponentUpdate,function(r,a,i){var c=this.__H;if(!c)return!0;var f=!1,d=this.props!=r;if(c.__.some(function(p){p.__N&&(f=!0,Bs(p.__[0],p.__N[0])||(d=!0))}),o){var m=o.call(this,r,a,i);return f?m||d:m}return!f||d}))),s.__}function T(t,e){var n=wo(3);!ce.__s&&Ns(n.__H,e)&&(n.__P=!0,n.__=t,n.u=e,Ie.__H.__h.push(n))}function ve(t,e){var n=wo(4);!ce.__s&&Ns(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,Ie.__h.push(n))}function P(t){return yo=5,Ue(function(){return{current:t}},[])}function Ue(t,e){var n=wo(7);return Ns(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function ma(t){for(var e,n=[],o=function(){try{kn(e)}catch(s){t?ce.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},n.push(e))}};e=bo.shift();)o();bo=n}function Oc(){var t;do for(ma(1);t=da.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(kn),e.__h.some(Ls),e.__h=[]}catch(n){e.__h=[],ce.__e(n,t.__v)}}while(bo.length)}ce.__k=ma,ce.__r=function(t){ra&&ra(t);var e=t.__c,n=e.__H;n&&(Ie==e?e.__h=[]:(n.__h.some(kn),n.__h.some(Ls)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Ie=e,fa=0},ce.diffed=function(t){aa&&aa(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&ua(da.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Ie=null},ce.__c=function(t,e){e.some(function(n){try{n.__h.some(kn),n.__h=n.__h.filter(function(o){return!o.__||Ls(o)})}catch(o){n.__h=[function(){throw o}]}}),ia&&ia(t,e)},ce.unmount=function(t){la&&la(t);var e,n,o=t.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,ua(bo.push(s))}else kn(s)}catch(r){e=r}}),o.__H=void 0,e&&ce.__e(e,o.__v))};var ca=typeof requestAnimationFrame=="function";function Bc(t){var e=function(){clearTimeout(n),ca&&cancelAnimationFrame(o),setTimeout(t)},n=setTimeout(e,35),o=ca&&requestAnimationFrame(e)}function ua(t){t!=1&&sa==ce.requestAnimationFrame||((sa=ce.requestAnimationFrame)||Bc)(Oc)}function kn(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function Ls(t){t.__c=t.__()}function Ns(t,e){return!t||t.length!=e.length||e.some(function(n,o){return!Bs(n,t[o])})}function ha(t,e){return typeof e=="function"?e(t):e}var $a=function(t,e,n,o){var s;e[0]=0;for(var r=1;r<e.length;r++){var a=e[r++],i=e[r]?(e[0]|=a?1:2,n[e[r++]]):e[++r];a===3?o[0]=i:a===4?o[1]=Object.assign(o[1]||{},i):a===5?(o[1]=o[1]||{})[e[++r]]=i:a===6?o[1][e[++r]]+=i+"":a?(s=t.apply(i,$a(t,i,n,["",null])),o.push(s),i[0]?e[0]|=2:(e[r-2]=0,e[r]=s)):o.push(i)}return o},pa=new Map;function ga(t){var e=pa.get(this);return e||(e=new Map,pa.set(this,e)),(e=$a(this,e.get(t)||(e.set(t,e=(function(n){for(var o,s,r=1,a="",i="",c=[0],f=function(p){r===1&&(p||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,p,a):r===3&&(p||a)?(c.push(3,p,a),r=2):r===2&&a==="..."&&p?c.push(4,p,0):r===2&&a&&!p?c.push(5,0,!0,a):r>=5&&((a||!p&&r===5)&&(c.push(r,0,a,s),r=6),p&&(c.push(r,p,0,s),r=6)),a=""},d=0;d<n.length;d++){d&&(r===1&&f(),f(d));for(var m=0;m<n[d].length;m++)o=n[d][m],r===1?o==="<"?(f(),c=[c],r=3):a+=o:r===4?a==="--"&&o===">"?(r=1,a=""):a=o+a[0]:i?o===i?i="":a+=o:o==='"'||o==="'"?i=o:o===">"?(f(),r=1):r&&(o==="="?(r=5,s=a,a=""):o==="/"&&(r<5||n[d][m+1]===">")?(f(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(f(),r=2):a+=o),r===3&&a==="!--"&&(r=4,c=c[0])}return f(),c})(t)),e),arguments,[])).length>1?e:e[0]}var l=ga.bind(Xr);function L(t){return Object.keys(t).filter(e=>t[e]).join(" ")}var De="#17293b",Lc=[{hood:"M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"}];function Us(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${Lc.map(Nc)} ${Uc()} ${Dc()} ${Rc()} ${Fc()} ${Hc()} ${qc()}
        <g id="floe" stroke=${De} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${De} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function V({name:t,label:e}){let n=t.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(t)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${e} aria-hidden=${!e}>
      <use href="#${t}" />
    </svg>
  `}var W=({of:t,seat:e})=>l`<${V} name="explorer-${t.colours[e]}" />`;function Nc({hood:t,badge:e},n){return l`
    <g
      id="explorer-${n}"
      class="colour-${n}"
      stroke=${De}
      stroke-width="1.6"
      stroke-linejoin="round"
    >
      <ellipse cy="21" rx="14" ry="3.5" fill=${De} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${e} fill="#fff" stroke="none" />
      <path d=${t} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
    </g>
  `}function Uc(){return l`
    <g id="bear" stroke=${De} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${De} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${De} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function Dc(){let t="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${t} stroke="#46290f" stroke-width="5.6" />
      <path d=${t} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${t}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function Rc(){return l`
    <g id="fish" stroke=${De} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${De} stroke="none" />
    </g>
  `}function Fc(){return l`
    <g id="hut" stroke=${De} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function Hc(){return l`
    <g id="tent" stroke=${De} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function qc(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function de(t,e,n){let[o,s]=w(null);return T(()=>{let r=!0;return t.query(e).then(a=>r&&s(a)),()=>{r=!1}},[JSON.stringify(e),n]),o}function Ft(t,e,n){let o=de(t,e,n),[s,r]=w({first:o,pages:[]}),a=s.first===o?s.pages:[],i=[o,...a].flatMap(m=>(m==null?void 0:m.type)==="games"?m:[]),c=i.flatMap(m=>m.games);async function f(){let m=await t.query({...e,before:c[c.length-1].number});r({first:o,pages:[...a,m]})}let d=i[i.length-1];return{first:i[0],games:c,more:d!=null&&d.more?f:void 0}}var ya={"name.label":"Your name","name.other":"Another player on this screen","name.default":"Explorer","rated.all":"This game is rated.","rated.except":"This game is rated, but not for {names}.","unrated.import":"An opened record is not rated.","unrated.branch":"Playing on from another game is not rated.","unrated.hints":"A game with hints is not rated.","unrated.closed":"A closed game is not rated.","unrated.shared":"A game on a shared screen is not rated.","unrated.guests":"This game is not rated: it needs a named player, and another or a bot.","unrated.stand_in":"This game is not rated, since a bot has played most of a person's turns.","club.bot":"Bot: {level}","club.provisional":"provisional","club.no_games":"No games.","club.rated":"rated","club.rank":"Rank","club.player":"Player","club.rating":"Rating","club.games":"Games","club.how":"Everyone starts at 1500, and moves by their places in rated games. A ? marks a rating from under ten games. The bots' levels are rated by their games with players here, as yardsticks.","club.unranked":"Not yet rated","club.opponent":"Opponent","club.month":"Month","club.board":"Board","club.anybody":"Anybody","club.any":"All","club.everything":"Also games of bots alone, and opened records","club.found":"Games shown: {count}","club.rated_games":"from {count} rated games","club.rated_games.one":"from 1 rated game","club.no_rating":"No rated game yet.","club.chart":"The rating went from {first} on {from} to {last} on {to}. At its best it was {best}.","club.ahead":"Ahead","club.behind":"Behind","club.tied":"Tied","club.kind.people":"With people","club.kind.bots":"Bots alone","club.kind.import":"Opened record","club.kind.abandoned":"Abandoned","account.title":"This is you","account.pin":"PIN","account.new_pin":"A new PIN","account.why_pin":"With a PIN of 4 to 12 digits you can get back in by your name, if this server's address changes or you use another device.","account.has_pin":"You have a PIN.","account.pin_saved":"Your PIN is saved.","account.switch":"Make this their device","account.drop_pin":"Remove the PIN","account.drop_pin.sure":"Remove it?","account.sign_out":"Leave this device","account.sign_out.sure":"To come back you need your PIN, another device or the host. Leave?","account.erase":"Erase me","account.erase.sure":"Your name, rating, chat and seats go for good. Others keep their games. Erase?","account.others":"Also on this device:","account.add_device":"Add a device","account.device_link":"Private: whoever opens this plays as you. It works once, for ten minutes","return.title":"Are you {name}?","return.taken":"{name} is already a player here. If that is you, give your PIN or ask the host.","return.ask_host":"Ask the host","return.other":"No, pick another name","return.waiting":"Ask the host to let you in, on the host's page. Your number is","return.denied":"The host did not let you in.","return.before":"Played here before?","return.seat":"Is a seat here yours?","return.pick":"Pick your name","return.nobody":"Nobody of that name has played here.","host.link":"Open the private link that the server printed when it started.","host.visitors":"Connected","host.tables":"Tables","host.players":"Players","host.server":"Server","host.claim":"Someone at {address} says that they are {name}. Their screen shows {code}.","host.let_in":"Let them in","host.let_in.sure":"Does {name}'s screen show {code}?","host.who":"Who","host.address":"Address","host.where":"Where","host.guest":"A guest","host.no_table":"At no table","host.show":"Show","host.tick_all":"Tick all shown","host.tick_none":"Tick none","host.delete":"Delete {count}","host.delete.sure":"Delete {count} tables for good? Ratings are worked out again without them.","host.delete.sure.one":"Delete this table for good? Ratings are worked out again without it.","host.find":"Find a player, of {count}","host.banned":"banned","host.manage":"Manage","host.manage.named":"Manage {name}","host.name":"Name","host.same_as":"The same person as","host.nobody":"Nobody","host.merge":"Merge","host.merge.sure":"{name}'s games and devices become {heir}'s, for good. Merge?","host.ban":"Ban","host.ban.sure":"{name} can then only watch. Ban?","host.unban":"Lift the ban","host.erase":"Erase","host.erase.sure":"{name}'s name, rating, chat and seats go for good. Others keep their games. Erase?","host.server_name":"The server's name","host.password":"A password, to keep strangers out","host.new_password":"A new password","host.unlock":"Remove the password","host.unlock.sure":"Let anybody in?","host.saved":"Saved.","host.usual":"The usual table","host.storage":"Storage","host.disk":"Tables: {tables}, in {used} MB. The disk has {free} GB free.","host.copied_steps":"Steps in opened records and games played on from them: {used} of {cap}. At the cap, no more are taken.","host.abandoned":"Abandoned tables: {used} of {cap}. Beyond the cap, those with the least play are deleted.","host.backup":"Download a backup","host.backup.how":"To use it, unzip it into a folder and start the server with --data and that folder.","host.backup.failed":"The backup could not be made. Try `iceflow backup` on the server.",title:"Ice Flow","title.table":"Ice Flow · {code}","title.ours":"Your turn · Ice Flow","item.rope":"rope","item.fish":"fish","common.close":"Close","common.no":"No","common.yes":"Yes","common.copy":"Copy","common.copied":"Copied","common.qr":"QR code of the link","common.menu":"Menu","common.save":"Save","list.separator":", ","list.clause":"; ","side.N":"north","side.NE":"north-east","side.SE":"south-east","side.S":"south","side.SW":"south-west","side.NW":"north-west","count.rope":"{count} ropes","count.rope.one":"1 rope","count.fish":"{count} fish","count.bear":"{count} bears","count.bear.one":"1 bear","tv.title":"TV view","tv.join":"Scan to join, or go to","tv.idle":"The next game will appear here.","tv.bear":"A bear!","tv.near":"Nearly there!","event.open":"Checking in","event.playing":"Under way","event.finished":"Final standings","event.final":"The final","event.round":"Round {round}","event.round_of":"Round {round} of {total}","event.table":"Table {number}","event.time_up":"Time is up","event.last_round":"Last turns","event.standings":"Standings","event.entrants":"{count} entrants","event.entrants.one":"{count} entrant","event.terms":"Rounds: {rounds} · tables of {seats}","event.terms.minutes":"{minutes} min a round","event.terms.final":"then a final","event.terms.start_at":"starts by itself at {count}","event.points":"Points","event.wins":"Wins","event.opposition":"Rivals","event.how":"Beating everyone at your table gives 12 points, and beating half of them 6. Ties go by wins, then by your rivals' points.","event.is.in":"waiting","event.is.playing":"playing","event.is.resting":"sitting out","event.is.left":"gone","event.invite":"Check in at","event.scan":"Scan to check in, or go to","event.private_link":"The organiser's private link","event.check_in":"Check in","event.check_in.as":"Check in as {name}","event.you.in":"You are in. Your game will open by itself.","event.you.resting":"You are sitting out, until you say that you are back.","event.you.left":"You have left this event.","event.your_game":"Your game is on.","event.your_next":"Next, as things stand: table {number}, with {names}.","event.your_place":"You are in place {place}, with {points} points.","event.still_playing":"{count} tables are still playing.","event.still_playing.one":"One table is still playing.","event.won":"First place: {names}!","event.unplayed":"It ended before its first round.","event.to_table":"To your table","event.be.in":"I am back","event.be.resting":"Sit a round out","event.be.left":"Leave the event","event.be.left.sure":"Leave? Any game in play is resigned.","event.podium":"Podium","event.draft":"Next round, as things stand","event.void":"No result","event.corrected":"corrected","event.watch":"Watch","event.replay":"Replay","event.csv":"Save as a spreadsheet","event.past":"Past events","event.current":"On now","event.enter":"Go","event.new":"Organise an event","event.new.about":"Everyone checks in by one QR code. You start each round with one tap, and their phones go to their seats.","event.new.name":"The event's name","event.new.rounds":"Rounds","event.new.seats":"Preferred table size","event.new.minutes":"Minutes for a round","event.new.unlimited":"No limit","event.new.options":"The tables' options","event.new.create":"Make the event","event.organiser":"Organiser","event.start":"Start round {round}","event.start.final":"Start the final","event.start.waiting":"A round can start once two are in.","event.add_bot":"Enter a bot:","event.add_round":"Add a round","event.add_final":"Add a final","event.drop_final":"Drop the final","event.more":"More for the organiser","event.finish":"Finish now","event.finish.sure":"Finish? Games in play are ranked as they stand.","event.delete":"Delete the event","event.delete.sure":"Delete its standings for good? Its games stay.","event.end_table":"End this game","event.end_table.sure":"Rank it as it stands?","event.correct":"Correct","event.correct.about":"This changes the event's points. The game's record and its ratings stay as played.","event.correct.save":"Save these places","event.swap":"To swap two seats, pick both names.","event.swap.with":"Swap {name} with whom?","event.set.in":"Plays the next round","event.set.resting":"Sits out","event.set.left":"Has left","event.set.about":"If a phone is dead, open its table and lend the seat to a bot.","event.scored":"{count} points","event.set":"Arrange for {name}","event.after":"After round {round} of {total}","link.connecting":"Connecting…","link.reconnecting":"Reconnecting…","link.old_host":"That host's link is out of date. The server printed the present one when it started.","tutorial.title":"Tutorial","tutorial.rival":"Rival","tutorial.next":"Next lesson","tutorial.play":"Play a game","tutorial.later":"The rules allow that, but this lesson is about something else.","tutorial.back":"The lesson before","tutorial.skip":"Skip this lesson","lesson.drift":"Drift.","lesson.drift.1":"Your orange explorers start in Alaska, on the right. Ice will carry them west. Pick the floe on I7, then its ghost: the arrows say how far it drifts.","lesson.drift.2":"Now it lies by your station. Pick your explorer on J4, then the floe, and confirm.","lesson.drift.3":"That is a whole turn: one floe action, and one explorer action, in either order. End it.","lesson.drift.done":"You are on the ice. A floe carries whoever stands on it.","lesson.rope":"Ropes.","lesson.rope.1":"Each red, jagged side costs a rope to cross. Two lie between you and G4, and you have one rope. Pick the floe on G4 and rotate it.","lesson.rope.2":"One rope will do now. Pick your explorer on I5, then G4, and confirm.","lesson.rope.3":"Your rope stays behind, for anyone to find. Where you stop, you may take one item: take this rope.","lesson.rope.done":"Your three explorers share one rucksack, which holds three items.","lesson.swim":"Swimming.","lesson.swim.1":"A fish pays for a swim across one hex of water. Pick your explorer on G4, then the island on E5, and confirm.","lesson.swim.2":"Islands never drift. Take the fish that lies here.","lesson.swim.3":"You still owe a floe action. This time, draw a new floe.","lesson.swim.4":"Its card says what lies on it. Pick one of the marked sources, turn the floe as you like, and place it.","lesson.swim.done":"New ice starts at a source, and the current brings it on.","lesson.bear":"Bears.","lesson.bear.1":"You may also stop beside a bear if you bring it a fish. Move your explorer from E5 to D4.","lesson.bear.2":"Throw the fish, and the bear swims after it in a straight line. Pick a direction. Your rival is to the south…","lesson.bear.done":"Whoever a bear reaches must drive it on or flee, or be flown back to Alaska. Keep a fish!","lesson.camp":"Camps.","lesson.camp.1":"Two of your explorers are in Siberia. The camp on A3 has one of yours, and takes no second. Drift your floe from B2.","lesson.camp.2":"Now move your explorer from B4 into the camp on A4.","lesson.camp.done":"Three explorers in three camps: you win! You know enough to play.","lesson.toll":"The toll.","lesson.toll.1":"A bear sits between you and C4. To get past, you must throw it a fish. Pick your explorer on E5, then C4, and confirm.","lesson.toll.done":"The fish is gone and the bear stays, so the next to come must pay too. Without a fish, a bear bars the way.","rules.title":"The rules","rules.ours":"ours","rules.about":"This version follows a summary of the published game's rules. Its boards, floes and cards are its own, and the numbers here are those of the boards that come with it. Where the summary is silent we settled the point, and marked the sentence like this.†","rules.goal":"The race","rules.goal.text":`Two to four players each lead three explorers from the stations of Alaska to the camps of Siberia. The first with all three in camps wins at once.
A camp never takes two explorers of one colour. An explorer who enters a camp stays there.† Anywhere else, at most two explorers stop on one place.`,"rules.goal.figure":"The last step into a camp.","rules.setup":"Setup","rules.setup.text":`Whoever does the best polar bear impression starts. In the reverse of the playing order, players put their explorers on stations, one at a time. Then they draw and place fifteen floes (twelve on the board Bering), none on a source and none touching another. If there is no such hex, a floe may touch.†
Each player's explorers share one rucksack, with a rope and a fish in it. It holds three items at most.† The box has 15 ropes, 15 fish and 5 bears.† Nothing is hidden.`,"rules.turn":"A turn","rules.turn.text":"You must do one floe action, and may do one explorer action. They come in either order.† If no floe action is possible, you may end your turn without one.†","rules.floes":"Floe actions","rules.floes.text":`You may drift or rotate a floe that carries an explorer of yours. Unless the table says otherwise, you may also move a floe with no explorer on it.†
Drift: the floe goes as many hexes as its own hex has arrows, with all that is on it. At a fork you pick the direction. It stops early before a floe, an island or the shore.† At the edge an empty floe returns to the bag, and one with an explorer stops.
Rotate: turn the floe by one side, either way.
Draw: take a floe from the bag and a card for what lies on it, and place it on a free source, turned as you like. A Diomede card puts its items on an island, and another card is drawn.† When all 16 cards are used, they form the deck again.† If the bag is empty, first recycle a floe without explorers whose drift takes it off the board.`,"rules.floes.figure":"Two arrows: this floe drifts two hexes north.","rules.explorers":"Explorer actions","rules.explorers.text":`Move: one explorer goes as far as the rucksack pays for, picking nothing up on the way. Each jagged side crossed costs a rope, which is left lying where that leg began. A move may pass full places, enters no hex twice, and never walks from shore to shore.†
Take: where the move stopped, take one rope or fish. Doing your floe action first gives that up.† Without a move, any explorer may take from where it stands.† Items lie on islands and stations too.†
Fish: return one rope, and take two fish.`,"rules.explorers.figure":"One jagged side, so one rope. It is left behind.","rules.swimming":"Swimming","rules.swimming.text":"For one fish an explorer swims through one hex of water, and climbs out on any side of it. Jagged sides still cost ropes, and a rope used to climb out floats away. No swim crosses two hexes of water, but a move may have several swims.†","rules.swimming.figure":"A swim to the island.","rules.bears":"Bears","rules.bears.text":`You may stop where there are bears only with a fish for each.† When a bear and an explorer meet, that comes before all else, even in another player's turn.
Divert: pay a fish, and the bear goes in a straight line to the first floe or island, or off the board. It cannot go to the shore, to a floe with two bears, or back to a place that it has just been driven from. Nor can it go to an island with two.† If it lands on an explorer, that player is next.
Flee: move away at the usual cost, the toll included. A flight may not stop at a bear, takes nothing, and is not your explorer action.†
Air lift: if you can do neither, your explorer is flown back to a station.†`,"rules.bears.figure":"Where a fish can send this bear.","rules.table":"At this table","rules.table.text":"You may undo your own steps of this turn, but not past a draw or a rival's decision.† Whoever resigns or runs out of time is played on by a bot, and cannot win.† A game is drawn when all agree, or after 20 rounds in which no explorer moves.†","rules.islands":"The Diomede islands","rules.islands.text":`The island in the middle of the board stands for two real ones. Big Diomede is Russian and Little Diomede is American, and less than four kilometres of water lie between them. So does the International Date Line, which is why they are called Tomorrow Island and Yesterday Island.
Vitus Bering sighted them in August 1728, on the feast of Saint Diomedes. An Iñupiat village stands on Little Diomede to this day. In a hard winter the ice joins the two.`,"rules.islands.figure":"One island here stands for both.","rules.toll":"The toll","rules.toll.text":`To go on from a place with bears, throw one fish for each bear there. The fish go to the supply, and the bears stay. Without the fish, a bear bars the way.
So whoever stops on a bear and then flees pays just as one who walks past. Only the first leg of a flight from a bear that was driven onto you is free.†
A table may instead play by rules 1, which have no toll.`,"rules.toll.figure":"Past the bear, for a fish.","lobby.tagline":"Be the first to lead three explorers from Alaska to Siberia, over the drifting ice.","lobby.tables":"Tables on {server}","lobby.none":"No table is waiting for players. Make one and share its link.","lobby.open":"Waiting for players","lobby.playing":"In play","lobby.finished":"Finished","lobby.more":"Show more","lobby.empty":"{count} seats free","lobby.empty.one":"1 seat free","lobby.join":"Join","lobby.watch":"Watch","lobby.return":"Return","lobby.see":"Replay","lobby.credit":"An unofficial version of the board game Ice Flow (Ludorum Games, 2008), with its own board and art.","lobby.mine":"My games","lobby.tutorial":"Tutorial","lobby.puzzle":"Today's puzzle","lobby.rules":"Rules","lobby.tv":"TV view","lobby.invite":"Others join by scanning this, or at","lobby.import":"Open a saved record","lobby.importing":"Opening the record…","lobby.history":"History","lobby.ratings":"Ratings","lobby.host":"Host's page","lobby.past":"Beyond one game","lobby.you":"You are","lobby.events":"Club night","new.bot":"Play against a bot","new.heading":"Set up a table","new.seats":"Players","new.floes":"Floes that you may move","new.floes.free":"Yours or empty","new.floes.own":"Only yours","new.create":"Make a table","new.level":"The bot's strength","new.quick_start":"Setup","new.quick_start.true":"Quick start","new.quick_start.false":"Placed by players","new.starter":"Start player","new.starter.random":"At random","new.starter.chosen":"Chosen","new.starter.vote":"Best bear","new.clock":"Minutes each, plus 10 s a turn","new.clock.none":"None","new.fair_start":"Start player's edge","new.fair_start.false":"As in the rules","new.fair_start.true":"Fair start","new.hints":"Hints","new.hints.false":"None","new.hints.true":"Allowed","new.board":"Board","new.rules":"Passing a bear","new.rules.2":"Costs a fish","new.rules.1":"Free (rules 1)","new.rated":"Rated, with no hints","seating.heading":"Table {code}","seating.floes.free":"You may move your own floes and empty ones.","seating.floes.own":"You may move only floes that carry your explorers.","seating.quick.false":"Players place the first pieces.","seating.quick.true":"The first pieces are placed for you.","seating.empty":"Empty seat","seating.sit":"Sit down","seating.share":"Add","seating.bot":"Add {level} bot","seating.leave":"Leave","seating.start":"Start the game","seating.fill":"Waiting for players","seating.waiting":"Waiting for whoever made the table to start the game","seating.invite":"Send this link to players and spectators","seating.random":"The start player is drawn by lot.","seating.clock":"The clock gives each {minutes} min, plus {increment} s a turn.","seating.empty.bot":"Empty, or a bot:","seating.fair_start":"Fair start: the start player's edge is made up for.","seating.hints":"Hints are allowed.","seating.board":"The board is {board}.","seating.rules.1":"Passing a bear is free, by rules 1.","seating.rules.2":"Passing a bear costs a fish.","seating.vote":"The players vote on who starts: the best polar bear impression wins.","seating.before":"So far played by {name}","seating.outset":"The position that this table plays on from","seating.sit_as":"Sit down as {name}","vote.call":"Everyone: do your best polar bear impression! {count} of {total} have voted, and the last vote starts the game.","vote.ballot":"The best bear, says {name}","vote.close":"Start with the votes so far","vote.tally":"Votes for the best bear: {votes}.","vote.none":"Nobody voted, so the start player was drawn by lot.","door.password":"Password","door.enter":"Come in","door.checking":"Checking…","door.changed":"The password has been changed. Ask the host for the new one.","door.unreachable":"The server does not answer. Still trying…","terminal.looking":"Looking for servers on this network…","terminal.which_server":"Which server? Type its number.","terminal.none_found":"No server answered. Some networks block the search: give the address that the host sees, as in `iceflow play 192.168.1.5`.","terminal.no_game":"No game is on at this server. Make a table, or name one with --table.","terminal.full":"Every seat is taken. The table's maker starts the game.","terminal.start":"Start, {name} first","terminal.vote":"Best bear: {name}","terminal.accept_draw":"Accept the draw","terminal.links":"Links: to share, and to your seat","terminal.which_seat":"Say whom: a player's name, or a seat's number from 1.","terminal.stock":"Bag {bag}, cards {cards}","terminal.type":"A step or a command. Tab completes it.","terminal.route.move":"moved {route}","terminal.route.flee":"fled {route}","terminal.route.via":"{step} via {places}","terminal.outlook":"The drift would open: ","terminal.outlook.none":"The drift would open no new way.","terminal.turn":"Turn {turn}","terminal.advice.station":"Pick a green station for an explorer.","terminal.advice.place":"Pick a green hex for this floe. R turns it.","terminal.advice.bear":"Drive it to a violet hex, or flee to a green one.","terminal.advice.bear.flee":"You cannot drive it off. Flee to a green hex.","terminal.advice.bear.divert":"You cannot flee. Drive it off.","terminal.advice.airlift":"No way out: pick a station to be flown to.","terminal.legend.explorers":"explorers","terminal.legend.jagged":"jagged sides","terminal.legend.current":"current","terminal.legend.undertow":"current under a floe","terminal.legend.route":"the last route","terminal.keys.lobby":"↑↓ choose  Enter go  Tab name  q quit","terminal.keys.table":"←↑↓→ Tab point  Enter pick  1-9 act  : type  t chat  m menu  ? help  q lobby","terminal.keys.replay":"[ back  ] on  a play  l to the end  h ask the hard bot  ? help  q quit","terminal.keys.past":"[ and ] step, A plays, H asks the hard bot, L to the latest.","terminal.keys":"Keys: arrows or the mouse point at a hex, Tab leaps between marked ones, Enter picks, Esc lets go. R turns a drawn floe, D draws, U undoes, E ends the turn. [ and ] step through the game, and L returns. Ctrl+Q quits, and keeps your seat.","terminal.steps":"Steps: station J2, drift D4 S, rotate D4 cw, draw, place D1 2, recycle D8 S, move J2 I2 H2, take H2 rope, fish, divert NE, end.","terminal.commands":"Commands: say TEXT, undo, hint, resign, offer (a draw), decline, rematch, link, pin DIGITS, sit NAME, name NAME, leave, admit BOT, deny BOT, vote WHO, lend WHO. For the table's maker: bot LEVEL, start WHO, pause, resume, mute WHO, unmute WHO, remove WHO, handover WHO, close.","terminal.pin":"PIN for {name} (Enter alone asks the host; a dot plays as a guest)","terminal.guest":"{name} is another device's player here, so you play as a guest. If it is you, give --pin.","terminal.keys.event":"↑↓ choose  Enter go  Tab standings  q quit","puzzle.title":"Puzzles","puzzle.today":"Today's puzzle","puzzle.number":"Puzzle {number}","puzzle.missed":"A missed win","puzzle.about":"One turn, and no floe is drawn. Any way to the goal counts.","puzzle.grade.1":"Easy","puzzle.grade.2":"Medium","puzzle.grade.3":"Hard","puzzle.grades":"Grade","puzzle.goal.win":"Win in this turn.","puzzle.goal.home":"Get an explorer into a camp this turn.","puzzle.goal.stop":"Stop your rival from winning next turn.","puzzle.solved":"Solved!","puzzle.done":"solved","puzzle.helped":"With the solution shown, it does not count.","puzzle.failed":"Not quite.","puzzle.refuted.rival_wins":"{name} would still {steps}, and win.","puzzle.refuted.rival_won":"{name} flees into a last camp, and wins.","puzzle.refuted.short":"As the ice lay, the best way to a camp takes {cost}. You lack {lacking}.","puzzle.refuted.open":"The way to {to} was open, and you did not take it.","puzzle.refuted.no_way":"As the ice lay, no way led to a camp.","puzzle.refuted.drew":"A new floe is chance, and a puzzle has none.","puzzle.solution":"The solution: {steps}.","puzzle.reveal":"Show the solution","puzzle.reveal.sure":"Give up on it?","puzzle.again":"Try again","puzzle.next":"Next puzzle","puzzle.all":"All puzzles","puzzle.game":"Back to the game","puzzle.streak":"Streak: {count} days. Best: {best}.","puzzle.streak.one":"Streak: 1 day. Best: {best}.","puzzle.streak.none":"Solve today's puzzle to start a streak.","puzzle.streak.name":"Your name, to keep a streak","puzzle.streak.guest":"Give --name to keep a streak.","puzzle.count":"{count} of {total} solved","puzzle.no_number":"The puzzles are numbered 1 to {count}.","puzzle.over":"This attempt is over. Type again, or next.","puzzle.commands":"Commands: undo, again, solution, next, puzzle NUMBER.","puzzle.keys":"←↑↓→ Tab point  Enter pick  1-9 act  : type  u undo  ? help  q all puzzles","puzzle.keys.list":"↑↓ choose  Enter go  1-3 grade  q leave","puzzle.plain":"To find out: board, look D4, choices, rules, list. To go: quit.","puzzle.unkept":"The streak cannot be kept this time: {folder} is in use, or cannot be written.","puzzle.old_server":"That server is too old to have puzzles. Without its address, they are played here.","record.empty":"the file is empty.","record.not_json":"it is not JSON, from line {line}, column {column}.","record.not_text":"it is not text in UTF-8 or UTF-16. Save it as UTF-8.","record.foreign":"it is not a record that this Ice Flow knows ({problem}).","record.too_large":"it is too large ({problem}).","record.newer":"it may need a newer Ice Flow ({problem}).","record.value":"a value in it is wrong ({problem}).","record.board":"its board is not sound ({problem}).","record.position":"its starting position is impossible ({problem}).","record.step":"step {number}, {step}, is not legal. {rule}","record.cut_short":'its {count} steps do not end in the result that it gives. Without its "result" it would open.',"record.other_winner":"by its steps {name} wins, and it gives another result.","refusal.malformed":"That message cannot be read: {problem}.","refusal.too_deep":"A message may be nested {limit} levels deep at most.","refusal.too_fast":"A connection may send {limit} messages a second at most.","refusal.too_many_connections":"This server is full: it takes {limit} connections at most.","refusal.too_many_tables":"This server is full: it holds {limit} open tables at most.","refusal.hello_first":"The first message must be hello, within {seconds} seconds.","refusal.hello_again":"This connection has said hello already.","refusal.client_too_old":"The server speaks protocol {server} and you {client}: update your client.","refusal.server_too_old":"The server speaks protocol {server} and you {client}: update the server.","refusal.bad_token":"A token is a random text of {least} to {most} characters.","refusal.id_reused":"That id was used for a different intent. Give each intent an id of its own.","refusal.bad_name":"A name has 1 to {limit} characters, none of them a control character.","refusal.bad_chat":"A line of chat has 1 to {limit} characters, none of them a control character.","refusal.bad_clock":"A clock starts with 1 to {seconds} seconds, and adds 0 to {increment} a turn.","refusal.bad_scene":"That position cannot be played: {problem}","refusal.bad_seat_count":"A table has 2 to 4 seats, not {seats}.","refusal.no_such_table":"There is no table {table} on this server.","refusal.no_such_seat":"This table's seats are numbered 0 to {last}.","refusal.no_such_level":"There is no bot level {level}; this server has {levels}.","refusal.table_full":"Every seat at this table is taken. You can still watch.","refusal.seat_taken":"{name} has that seat already.","refusal.seats_empty":"The game starts when every seat is taken.","refusal.not_owner":"Only whoever made this table, or the server's host, can do that.","refusal.not_seated":"You have no seat at this table, so you can only watch.","refusal.not_your_seat":"That seat is not yours.","refusal.not_a_person":"No person has that seat.","refusal.removed":"You were removed from this table. You can still watch.","refusal.muted":"You are muted at this table.","refusal.no_such_line":"That line of chat is no longer kept.","refusal.no_such_step":"This game has {count} steps.","refusal.no_vote":"This table does not vote on who starts.","refusal.no_clock":"This table has no clock.","refusal.not_away":"{name} is here, so that seat cannot be lent to a bot.","refusal.seat_out":"{name} is out of this game.","refusal.nothing_to_undo":"You can undo only your own steps of this turn, back to a draw or a rival's.","refusal.not_finished":"A rematch comes after the end of this game.","refusal.not_started":"This game has not started yet.","refusal.already_started":"This game has started already. You can still watch.","refusal.finished":"This game is over.","refusal.not_your_decision":"It is {name}'s decision, not yours.","refusal.stale":"The game has moved on: you saw revision {seen}, and it is now {revision}.","refusal.damaged":"Table {table} is damaged and cannot be played: {problem}","refusal.not_stored":"The server could not save that, so it did not happen: {problem}.","refusal.internal":"The server failed while doing that. Its log has the details.","refusal.unknown_step":"{text} is not a step. A step starts with one of: {verbs}.","refusal.unreadable_step":"{text} cannot be read. Write it like this: {example}.","refusal.game_over":"The game is over: no step is legal after a third explorer enters a camp.","refusal.station_first":"Setup starts with placing every explorer on a station.","refusal.floe_first":"Chance must now draw a floe from the bag.","refusal.card_first":"Chance must now draw a card for the floe.","refusal.place_first":"The floe that was drawn must be placed first.","refusal.bear_first":"Nothing else happens until the bear on {at} is dealt with.","refusal.no_draw_under_way":"Floes and cards are drawn and placed only after draw or recycle.","refusal.no_encounter":"No explorer is facing a bear, so there is nothing to divert or be lifted from.","refusal.off_the_board":"There is no hex {at} on the board.","refusal.floe_action_done":"A turn has only one floe action.","refusal.floe_action_owed":"A turn cannot end before its floe action.","refusal.explorer_action_done":"A turn has only one explorer action.","refusal.not_a_station":"{at} is not a station.","refusal.place_full":"At most two explorers stop on one place, and {at} has two.","refusal.camp_taken":"A camp never takes two explorers of one colour, and {at} has one of yours.","refusal.bag_empty":"The bag is empty, so no floe can be drawn.","refusal.no_free_source":"A new floe needs a free source, and every source has a floe.","refusal.not_in_bag":"Floe {floe} is not in the bag.","refusal.not_in_deck":"Card {card} is not in the deck.","refusal.not_water":"A floe is placed on open water, and {at} is not.","refusal.not_a_source":"A new floe starts on a source, and {at} is not one.","refusal.setup_on_source":"In setup no floe goes on a source, and {at} is one.","refusal.setup_touching":"In setup a floe must not touch another while there is room elsewhere.","refusal.no_floe":"There is no floe on {at}.","refusal.rivals_floe":"The floe on {at} carries only other players' explorers.","refusal.empty_floe":"At this table you move only floes that carry an explorer of yours.","refusal.no_current":"A floe follows the current, and none runs {side} from {at}.","refusal.drift_blocked":"A drift must move the floe, and the one on {at} cannot go {side}.","refusal.bag_not_empty":"A floe is recycled only when the bag is empty.","refusal.recycle_occupied":"A floe that carries an explorer cannot be recycled.","refusal.recycle_stays":"A floe is recycled only if its drift takes it off the board.","refusal.no_explorer":"You have no explorer on {at}.","refusal.stays_in_camp":"An explorer that enters a camp stays there for the rest of the game.","refusal.hex_twice":"A move names no hex twice, and this one repeats {at}.","refusal.not_neighbours":"A move goes from hex to neighbouring hex, and {at} does not touch {to}.","refusal.cliff":"Nothing enters the cliffs on {at}.","refusal.shore_walk":"There is no walk from shore to shore.","refusal.long_swim":"A swim crosses only one water hex, however many fish there are.","refusal.stop_in_water":"A move cannot stop in the water on {at}.","refusal.too_few_ropes":"Each jagged side costs a rope: this takes {need}, and you have {have}.","refusal.too_few_fish":"Each swim costs a fish: this takes {need}, and you have {have}.","refusal.no_fish_for_bears":"To stop on {at} you must arrive with one fish for each bear there.","refusal.take_where_stopped":"After a move, only the explorer that moved may take, on {at}.","refusal.nothing_to_take":"There is no {item} on {at}.","refusal.rucksack_full":"A rucksack holds {limit} items at most.","refusal.fishing_needs_rope":"Fishing costs a rope, and you have none.","refusal.no_fish_in_supply":"There is no fish left in the supply.","refusal.divert_needs_fish":"Diverting a bear costs a fish, and you have none.","refusal.bear_to_shore":"A bear cannot be driven to the shore.","refusal.bear_to_bears":"A bear cannot be driven to {at}, which has two bears.","refusal.bear_on_trail":"A bear cannot be driven back to {at}, which is on its trail.","refusal.flee_from_bear":"Only an explorer on {at}, with the bear, may flee.","refusal.flee_to_bear":"A flight may not stop where there is a bear.","refusal.airlift_last":"An air lift is only for an explorer that can neither divert nor flee.","refusal.no_way":"No way leads from {at} to {to}: a swim crosses only one hex of water.","refusal.off_course":"The current does not bring the floe on {at} to rest on {to}.","refusal.nowhere_to_go":"The explorer on {at} cannot reach any place with what is in the rucksack.","refusal.nothing_there":"There is no floe, and no explorer of yours, on {at}.","refusal.password_needed":"This server needs a password. Ask its host.","refusal.wrong_password":"That is not this server's password.","refusal.too_many_guesses":"Too many wrong passwords. Wait {seconds} seconds, then try again.","refusal.too_many_of_your_connections":"Your address has {count} connections. The rest are for others.","refusal.too_many_of_your_tables":"You have made {count} tables that are still open. Close some first.","refusal.bad_record":"That record cannot be opened: {problem}","refusal.upload_broken":"The record did not arrive whole. Send it again.","refusal.no_hints":"This table allows no hints, so that must wait until the game is over.","refusal.not_over":"A game is looked back on once it is over.","refusal.no_such_puzzle":"There is no puzzle {puzzle}.","refusal.bad_line":"Those steps cannot be judged: {problem}","refusal.too_few_stations":"The stations of {board} have room for {most} players at most.","refusal.no_such_rules":"There are no rules {rules}; this server has {known}.","refusal.no_such_board":"There is no board {board}; this server has {known}.","refusal.newer_table":"A newer Ice Flow wrote table {table}. It is safe: update the server to open it.","refusal.bear_bars_the_way":"A bear on {at} bars the way. Each bear takes a fish to get past, so this takes {need} fish, and you have {have}.","refusal.seat_asked_for":"{name} has asked for that seat already.","refusal.seat_denied":"The players would rather keep their bot. You can still watch.","refusal.nobody_asks":"Nobody is asking for that seat.","refusal.name_taken":"{name} is already a player here.","refusal.no_such_player":"There is no such player on this server.","refusal.not_a_player":"This device is not a player's. Give a name first.","refusal.not_host":"Only the server's host can do that.","refusal.banned":"The host has barred {name} from this server.","refusal.bad_pin":"A PIN has {least} to {most} digits.","refusal.no_pin":"{name} has set no PIN. Ask the host to let you in.","refusal.wrong_pin":"That is not {name}'s PIN.","refusal.too_many_pins":"Too many wrong PINs. Wait {minutes} minutes, or ask the host to let you in.","refusal.lapsed":"That has been used already, or has lapsed. Ask for a new one.","refusal.too_many_players":"This server has its {limit} players. You can still play without a name.","refusal.too_many_copies":"This server has no room for more opened records. Its host can delete some.","refusal.players_seat":"That seat is {name}'s, and follows them to any device.","refusal.bad_setting":"That cannot be set: {problem}.","refusal.no_such_event":"There is no event {event} on this server.","refusal.no_such_entrant":"There is no such entrant in this event.","refusal.bad_event_name":"An event's name has 1 to {limit} characters, and no control character.","refusal.bad_rounds":"This event can have {least} to {most} rounds.","refusal.bad_round_time":"A round's time limit is 1 to {seconds} seconds.","refusal.bad_start_at":"An event can start by itself at 2 to {limit} entrants.","refusal.bad_places":"Give each of the {count} seats a place from 1 to {count}.","refusal.too_many_events":"There are {count} events under way. Finish or delete one first.","refusal.too_many_followed":"A connection may follow {limit} events at most.","refusal.event_full":"This event has its {limit} entrants. You can still watch.","refusal.event_over":"This event is over.","refusal.not_organiser":"Only this event's organiser, or the server's host, can do that.","refusal.too_few_entrants":"A round needs two entrants or more.","refusal.not_next_round":"Round {round} is not the one to start now.","refusal.not_in_draft":"Seats can be swapped only between rounds, among those who play next.","refusal.final_begun":"No round can follow the final.","refusal.no_result_yet":"That table has no result yet. End it first.","refusal.event_table":"An event seats this table, and makes its next one.","refusal.unreadable_event":"Event {event} is damaged, or a newer Ice Flow wrote it: {problem}","result.camps":"All three explorers are in Siberia.","result.no_moves":"No explorer has moved for 20 rounds.","result.bots_alone":"The bots have played 100 rounds.","result.too_long":"It has as many steps as a record holds.","result.last_seat":"Everyone else is out of the game.","result.agreed":"The players agreed to it.","result.forced_camp":"A seat that cannot win was forced into its third camp.","result.closed":"The table was closed.","result.unfinished":"The record ends here.","result.as_it_stood":"The game was ranked as it stood.","step.station":"put an explorer on {to}","step.place":"placed a floe on {to}","step.drift":"drifted {at} to {to}","step.move":"moved from {at} to {to}","step.fish":"went fishing","step.divert":"drove a bear from {at} to {to}","step.drift.off":"drifted {at} off the board","step.rotate.cw":"rotated {at} right","step.rotate.ccw":"rotated {at} left","step.recycle.off":"recycled the floe on {at}","step.flee":"fled from {at} to {to}","step.airlift":"was flown from {at} back to {to}","step.take.rope":"took a rope on {at}","step.take.fish":"took a fish on {at}","step.divert.off":"drove the bear on {at} away","step.paying":"{step} for {cost}","ending.rematch":"Rematch","ending.next":"To the rematch","ending.lobby":"Lobby","ending.places":"Places","chat.title":"Chat","chat.none":"Nobody has said anything yet.","chat.say":"Say something","chat.send":"Send","chat.mute":"Mute {name}","chat.unread":"Unread lines of chat: {count}","rewind.back":"A step back","rewind.next":"A step on","rewind.play":"Replay what happened","rewind.pause":"Pause the replay","rewind.slider":"Step of the game","rewind.showing":"Step {count} of {total}.","rewind.live":"Back to live","rewind.end":"To the end","rewind.ours":"Your turn! You are looking back.","plain.lobby":`Type a number, a table's code, "new 3" for three seats, "new 3 easy" to fill them with bots, or quit.`,"plain.ask":"Type a number, a step, or help.","plain.confirm":"Type yes or no.","plain.no_such_number":"Nothing on offer has that number. Type choices to hear them again.","plain.help":"To find out: board, look D4, choices, menu, rules. To go: lobby, or quit, which keeps your seat.","plain.explorers":"explorers on {places}","plain.carries":"carries {items}","plain.clock":"{minutes} min {seconds} s left","plain.none":"nothing","plain.stock":"Floes in the bag: {bag}. Cards in the deck: {cards}. In the supply: {items}.","plain.turning":"To turn it, type its step with one of these as the last number:","plain.costs":"costs {items}","plain.gains":"gives {items}","plain.says":"{name} says: {text}","plain.boards":'To pick a board, end with "on" and one of: {boards}.',"news.joined":"{name} has sat down.","news.left":"{name} has left the table.","news.removed":"{name} was removed.","news.moved":"{name}'s seat has moved to another device.","news.renamed":"A player is now called {name}.","news.asked":"{name} asks for a bot's seat.","news.denied":"{name} was not given the seat.","news.starts":"{name} goes first.","news.undid":"{name} took a step back.","news.resigned":"{name} resigned.","news.time":"{name} ran out of time.","news.draw_offered":"{name} offers a draw.","news.draw_declined":"{name} declined the draw.","news.draw_withdrawn":"{name} withdrew the offer of a draw.","news.draw_lapsed":"{name}'s offer of a draw has lapsed.","news.lent":"A bot stands in for {name}.","news.arrived":"{name} is here.","news.paused":"The clocks are paused.","news.resumed":"The clocks run again.","news.rematch":"{name} asks for a rematch.","news.time_called":"Time is up. This round of turns is the last.","place.1":"1st","place.2":"2nd","place.3":"3rd","place.4":"4th","board.name.diomede":"Diomede","board.name.bering":"Bering","advice.station":"Pick a marked station in Alaska for an explorer.","advice.place":"Pick a marked hex for this floe.","advice.turn_floe":"Turn the floe, then place it. Each red side takes a rope to cross.","advice.both":"Pick a floe or an explorer, or draw a new floe.","advice.floe_left":"Pick a floe to move, or draw one.","advice.take_first":"Take an item now if you want it. Then pick a floe to move, or draw one.","advice.both.no_draw":"Pick a floe or an explorer.","advice.floe_left.no_draw":"Pick a floe to move.","advice.take_first.no_draw":"Take an item now if you want it. Then pick a floe to move.","advice.explorer_left":"Pick an explorer to move, or end your turn.","advice.last":"Use your explorers' last option, or end your turn.","advice.explorer":"The marked places are within reach of {at}. Pick one to see the way.","advice.selected":"Choose what to do on {at}.","advice.confirm":"Confirm, or pick another place.","advice.bear":"Drive it off along an arrow, or flee to a place ringed in green.","advice.bear.flee":"You cannot drive it off. Flee to a place ringed in green.","advice.bear.divert":"You cannot flee. Drive it off along an arrow.","advice.bear.either":"You can drive the bear there, or flee there yourself.","advice.airlift":"There is no way out. Pick a station to be flown back to.","advice.end":"End your turn, or undo.","advice.prices":"There is more than one way there. Choose what to pay.","level.easy":"easy","level.normal":"normal","level.hard":"hard","bot.Walrus":"Walrus","bot.Narwhal":"Narwhal","bot.Puffin":"Puffin","bot.Beluga":"Beluga","island.Big Diomede":"Big Diomede","island.Little Diomede":"Little Diomede","island.Diomede":"Diomede","study.title":"Analysis","study.chances":"Chances of winning","study.chart":"Each player's chances of winning, turn by turn","study.turning_points":"Turning points","study.swing":"Turn {turn}: {name} went from {before} to {after}","study.swing.other":"Turn {turn}, by {player}: {name} went from {before} to {after}","study.ask":"Ask the hard bot","study.hint":"Hint","study.thinking":"The hard bot is thinking…","study.advice":"The hard bot would {steps}.","study.branch":"Play on from here","study.branch.as":"In whose place?","study.turn":"Turn","study.after":"After turn {turn}","coach.why":"That {merits}.","coach.and":", and ","coach.no_merit":"That gains nothing at once, but the bot finds nothing better.","coach.retry":"Retry your worst turn","coach.worst":"In turn {turn} your chances went from {before}% to {after}%.","coach.next":"Now try the {level} bot","coach.missed":"You had a turn that could have won.","coach.missed.find":"Find the win","merit.wins":"wins the game","merit.home":"brings an explorer into the camp on {to}","merit.opens":"opens a way to {to} for {items}","merit.opens.free":"opens a free way to {to}","merit.stops_win":"keeps {name} from winning next turn","merit.bars":"keeps {name} from camp next turn","merit.bear":"sets a bear on {name} at {to}","merit.prepares":"puts the camp on {to} in reach next turn, for {items}","merit.prepares.free":"puts the camp on {to} in reach next turn","merit.nearer":"makes the way to Siberia easier","merit.hinders":"makes {name}'s way harder","merit.stocks":"puts {items} in the rucksack","merit.new_ice":"brings new ice into play","advise.station":"put an explorer on {to}","advise.place":"place it on {to}, turned to be a {floe}","advise.drift":"drift {at} to {to}","advise.drift.off":"drift {at} off the board","advise.rotate.cw":"rotate {at} right","advise.rotate.ccw":"rotate {at} left","advise.recycle.off":"recycle the floe on {at}","advise.draw":"draw a floe","advise.move":"move from {at} to {to}","advise.flee":"flee from {at} to {to}","advise.airlift":"fly from {at} back to {to}","advise.take.rope":"take a rope on {at}","advise.take.fish":"take a fish on {at}","advise.fish":"go fishing","advise.divert":"drive the bear to {to}","advise.divert.off":"drive the bear away","advise.end":"end the turn","table.lobby":"To the lobby","table.record":"Save the record","table.moves":"Moves","table.spectators":"{count} watching","table.moves.label":"Moves, from the latest","board.label":"The board","board.west":"Siberia","board.east":"Alaska","board.magnify":"Zoom in","board.shrink":"See the whole board","board.size":"{columns}×{rows}","prompt.ours":"Your turn.","prompt.theirs.station":"{name} is placing an explorer.","prompt.theirs.place":"{name} is placing a floe.","prompt.theirs.turn":"{name} is taking a turn.","prompt.theirs.bear":"{name} must deal with the bear on {at}.","prompt.theirs.airlift":"{name} is being air lifted from {at}.","prompt.watching":"You are watching.","prompt.won":"{name} wins!","prompt.drawn":"The game is drawn.","prompt.ours.named":"{name}, your turn.","prompt.bear":"A bear on {at}!","prompt.bear.named":"{name}, a bear on {at}!","action.in_hand":"Drawn: {floe}. Its card: {items}.","action.turn.cw":"Turn the floe clockwise","action.turn.ccw":"Turn the floe anticlockwise","action.place":"Place on {to}","action.drift":"Drift to {to}","action.drift.off":"Drift off the board","action.recycle.off":"Recycle and draw","action.rotate.cw":"Rotate right","action.rotate.ccw":"Rotate left","action.draw":"Draw a floe","action.move":"Move to {to}","action.flee":"Flee to {to}","action.airlift":"Fly to {to}","action.take":"Take on {at}","action.fish":"Fish","action.divert":"Drive it to {to}","action.divert.off":"Drive it away","action.end":"End turn","action.end.early":"End without an explorer action?","action.cancel":"Cancel","action.station":"Put on {to}","action.undo":"Undo","players.you":"you","players.bot":"bot","players.away":"away","players.home":"{count} in camp","players.rucksack":"Rucksack","players.lent":"bot stands in","players.resigned":"resigned","players.time":"out of time","players.wins":"Wins in this series: {count}","stock.floe":"in the bag","stock.card":"cards","stock.card.one":"card","stock.rope":"ropes","stock.rope.one":"rope","stock.fish":"fish","stock.bear":"bears","stock.bear.one":"bear","settings.title":"Settings","settings.language":"Language","settings.translation":"The Chinese translation is model-written.","settings.theme":"Look","settings.theme.auto":"As the device","settings.theme.light":"Light","settings.theme.dark":"Dark","settings.sound":"Sound on your turn","settings.sound.on":"On","settings.sound.off":"Muted","menu.draw":"Offer a draw","menu.draw.sure":"Offer a draw?","menu.resign":"Resign","menu.resign.sure":"Give up this game?","menu.pause":"Pause the clocks","menu.resume":"Resume","menu.mute":"Mute","menu.unmute":"Unmute","menu.mute_spectators":"Mute spectators","menu.unmute_spectators":"Unmute spectators","menu.close":"Close the table","menu.close.sure":"End it for everyone?","menu.remove":"Remove","menu.remove.sure":"Remove them from the table?","menu.hand_over":"New device","menu.hand_over.sure":"Their present device loses the seat. Go on?","menu.move_seat":"Play on another device","menu.seat_link":"Private: whoever opens this link plays this seat","menu.lend":"Let a bot stand in","menu.take_seat":"Take its seat","menu.share":"Share","menu.watch_link":"A link only to watch","menu.rename":"Rename","menu.ask_seat":"Ask for its seat","offer.draw":"A draw is offered by {names}.","offer.accept":"Accept","offer.accept.sure":"Agree to a draw?","offer.decline":"Decline","offer.withdraw":"Withdraw","offer.paused":"The clocks are paused.","offer.away":"{name} is away.","offer.bot_seat":"{name} is a bot.","offer.awaited":"{name} has not come to the table yet. Their clock waits.","offer.asked":"{name} asks to play in place of the bot {bot}.","offer.admit":"Let them","offer.admit.sure":"Give them the seat?","hex.sea":"water","hex.camp":"camp","hex.station":"station","hex.cliff":"cliff","hex.island":"island","hex.smooth":"smooth floe","hex.jagged":"floe, jagged {sides}","hex.explorer":"explorer of {name}","hex.current":"current {side} {count}","hex.source":"source","hex.free":"free","way.station":"put an explorer here","way.place":"place the floe here","way.drift":"drift here","way.move":"move here, cost: {cost}","way.flee":"flee here, cost: {cost}","way.divert":"drive the bear here","way.airlift":"fly here","owed.floe.false":"Floe action: owed","owed.floe.true":"Floe action","owed.explorer.false":"Explorer action: optional","owed.explorer.true":"Explorer action","warning.airlift":"Careful: this leaves no way out from the bear. Your explorer would be flown back to Alaska.","warning.exposed":"Careful: a bear sent to {places} would leave you no way out but an air lift to Alaska.","warning.toll":"The price includes {count} fish to get past the bears on {places}.","warning.toll.one":"The price includes a fish to get past the bear on {places}.","help.title":"Help card","help.goal":"Goal.","help.goal.text":"Get your three explorers into three different camps in Siberia.","help.floe":"One floe action, always.","help.floe.text":"Drift a floe with the current, rotate one, or draw a new one.","help.explorer":"One explorer action, if you like.","help.explorer.text":"Move as far as you can pay for and take an item there; or just take; or fish: one rope for two fish.","help.rope":"Ropes.","help.rope.text":"Each jagged side that you cross costs one.","help.fish":"Fish.","help.fish.text":"Swimming one hex of water costs one. Your rucksack holds three items.","help.bear":"Bears.","help.bear.text":"Drive one off for a fish, or flee. If you can do neither, you are flown back to Alaska.","help.keys":"Keys: arrows move over the board, N and P leap between marked hexes, Enter picks, Esc lets go. A goes to the buttons and B to the board. R turns a drawn floe, U undoes, E ends the turn.","help.toll":"The toll.","help.toll.text":"To go past a bear, or on from its place, throw it a fish. The bear stays.","help.toll.none":"This table plays by rules 1, in which passing a bear is free.","notice.asking":"The players have been asked whether you may have the seat.","notice.removed":"You were removed from your seat.","notice.moved":"Your seat was moved to another device.","notice.denied":"The players would rather keep their bot."};var ba={"name.label":"你的名字","name.other":"共用這個螢幕的玩家","name.default":"探險員","rated.all":"這一局計入積分。","rated.except":"這一局計入積分，但 {names} 除外。","unrated.import":"開啟的棋譜不計入積分。","unrated.branch":"接續其他對局不計入積分。","unrated.hints":"有提示的對局不計入積分。","unrated.closed":"被關閉的對局不計入積分。","unrated.shared":"共用螢幕的對局不計入積分。","unrated.guests":"這一局不計入積分：需要一位有名字的玩家，加上另一位玩家或電腦。","unrated.stand_in":"某位玩家的回合大多由電腦代打，所以這一局不計入積分。","club.bot":"電腦：{level}","club.provisional":"暫定","club.no_games":"沒有對局。","club.rated":"計分","club.rank":"名次","club.player":"玩家","club.rating":"積分","club.games":"對局","club.how":"每個人從 1500 分開始，依照計分對局的名次增減。「?」表示還不滿十局的暫定積分。各等級的電腦依照和這裡玩家的對局計分，當作比較的基準。","club.unranked":"尚無積分","club.opponent":"對手","club.month":"月份","club.board":"遊戲板","club.anybody":"任何人","club.any":"全部","club.everything":"也顯示只有電腦的對局和開啟的棋譜","club.found":"顯示 {count} 局","club.rated_games":"來自 {count} 局計分對局","club.rated_games.one":"來自 1 局計分對局","club.no_rating":"還沒有計分對局。","club.chart":"積分從 {from} 的 {first} 變成 {to} 的 {last}，最高是 {best}。","club.ahead":"領先","club.behind":"落後","club.tied":"同名次","club.kind.people":"有玩家","club.kind.bots":"只有電腦","club.kind.import":"開啟的棋譜","club.kind.abandoned":"已棄置","account.title":"這是你","account.pin":"PIN 碼","account.new_pin":"新的 PIN 碼","account.why_pin":"設定 4 到 12 位數的 PIN 碼後，即使伺服器位址改變或換了裝置，也能用名字回來。","account.has_pin":"你已經設定了 PIN 碼。","account.pin_saved":"PIN 碼已儲存。","account.switch":"改用這位玩家","account.drop_pin":"移除 PIN 碼","account.drop_pin.sure":"要移除嗎？","account.sign_out":"登出這台裝置","account.sign_out.sure":"之後要用 PIN 碼、其他裝置或請主機才能回來。要登出嗎？","account.erase":"刪除我的資料","account.erase.sure":"你的名字、積分、聊天和座位會永久刪除，其他人的對局會保留。要刪除嗎？","account.others":"這台裝置上還有：","account.add_device":"新增裝置","account.device_link":"私人連結：開啟的人就會成為你。十分鐘內有效，只能用一次","return.title":"你是 {name} 嗎？","return.taken":"這裡已經有一位玩家叫 {name}。如果就是你，請輸入 PIN 碼，或請主機確認。","return.ask_host":"請主機確認","return.other":"不是，換個名字","return.waiting":"請主機在管理頁面讓你進來。你的號碼是","return.denied":"主機沒有讓你進來。","return.before":"以前在這裡玩過？","return.seat":"這裡有你的座位嗎？","return.pick":"選擇你的名字","return.nobody":"這裡沒有這個名字的玩家。","host.link":"請開啟伺服器啟動時印出的私人連結。","host.visitors":"連線中","host.tables":"遊戲桌","host.players":"玩家","host.server":"伺服器","host.claim":"{address} 的某人表示自己是 {name}，對方的畫面顯示 {code}。","host.let_in":"讓對方進來","host.let_in.sure":"{name} 的畫面顯示的是 {code} 嗎？","host.who":"玩家","host.address":"位址","host.where":"位置","host.guest":"訪客","host.no_table":"不在桌上","host.show":"顯示","host.tick_all":"全選","host.tick_none":"取消全選","host.delete":"刪除 {count} 桌","host.delete.sure":"要永久刪除 {count} 桌嗎？積分會重新計算。","host.delete.sure.one":"要永久刪除這一桌嗎？積分會重新計算。","host.find":"在 {count} 位玩家中尋找","host.banned":"已停權","host.manage":"管理","host.manage.named":"管理 {name}","host.name":"名字","host.same_as":"和這位是同一個人","host.nobody":"沒有","host.merge":"合併","host.merge.sure":"{name} 的對局和裝置會永久歸到 {heir} 名下。要合併嗎？","host.ban":"停權","host.ban.sure":"{name} 之後只能觀戰。要停權嗎？","host.unban":"解除停權","host.erase":"刪除","host.erase.sure":"{name} 的名字、積分、聊天和座位會永久刪除，其他人的對局會保留。要刪除嗎？","host.server_name":"伺服器名稱","host.password":"設定密碼，擋住陌生人","host.new_password":"新的密碼","host.unlock":"移除密碼","host.unlock.sure":"要讓任何人都能進來嗎？","host.saved":"已儲存。","host.usual":"遊戲桌的預設值","host.storage":"儲存空間","host.disk":"共 {tables} 桌，佔用 {used} MB。磁碟還有 {free} GB。","host.copied_steps":"開啟的棋譜和接續對局的步數：{used} / {cap}。達到上限後不再接受。","host.abandoned":"棄置的遊戲桌：{used} / {cap}。超過上限時，會刪除進行得最少的。","host.backup":"下載備份","host.backup.how":"使用時請解壓縮到資料夾，再以 --data 指定該資料夾啟動伺服器。","host.backup.failed":"無法建立備份。請在伺服器上執行 `iceflow backup`。",title:"浮冰 Ice Flow","title.table":"浮冰 · {code}","title.ours":"輪到你了 · 浮冰","item.rope":"繩索","item.fish":"魚","common.close":"關閉","common.no":"不要","common.yes":"確定","common.copy":"複製","common.copied":"已複製","common.qr":"連結的 QR 碼","common.menu":"選單","common.save":"儲存","list.separator":"、","list.clause":"；","side.N":"北","side.NE":"東北","side.SE":"東南","side.S":"南","side.SW":"西南","side.NW":"西北","count.rope":"{count} 條繩索","count.rope.one":"1 條繩索","count.fish":"{count} 條魚","count.bear":"{count} 隻北極熊","count.bear.one":"1 隻北極熊","tv.title":"大螢幕模式","tv.join":"掃描加入，或前往","tv.idle":"下一局遊戲會顯示在這裡。","tv.bear":"有熊！","tv.near":"快到了！","event.open":"報到中","event.playing":"進行中","event.finished":"最終名次","event.final":"決賽","event.round":"第 {round} 輪","event.round_of":"第 {round} 輪，共 {total} 輪","event.table":"第 {number} 桌","event.time_up":"時間到","event.last_round":"最後一圈","event.standings":"積分榜","event.entrants":"{count} 位參賽者","event.entrants.one":"{count} 位參賽者","event.terms":"{rounds} 輪 · 每桌 {seats} 人","event.terms.minutes":"每輪 {minutes} 分鐘","event.terms.final":"之後進行決賽","event.terms.start_at":"滿 {count} 人自動開始","event.points":"積分","event.wins":"勝場","event.opposition":"對手分","event.how":"贏過同桌所有人得 12 分，贏過一半得 6 分。同分時先比勝場，再比對手的積分。","event.is.in":"等待中","event.is.playing":"對局中","event.is.resting":"休息中","event.is.left":"已離開","event.invite":"報到連結","event.scan":"掃描報到，或前往","event.private_link":"主辦人的私人連結","event.check_in":"報到","event.check_in.as":"以「{name}」報到","event.you.in":"報到完成。對局會自動開啟。","event.you.resting":"你正在休息，直到你表示回來為止。","event.you.left":"你已離開這場活動。","event.your_game":"你的對局正在進行。","event.your_next":"下一輪暫定：第 {number} 桌，對手是 {names}。","event.your_place":"你排第 {place} 名，積分 {points}。","event.still_playing":"還有 {count} 桌在對局。","event.still_playing.one":"還有一桌在對局。","event.won":"冠軍：{names}！","event.unplayed":"活動在第一輪之前就結束了。","event.to_table":"前往你的牌桌","event.be.in":"我回來了","event.be.resting":"下一輪休息","event.be.left":"離開活動","event.be.left.sure":"要離開嗎？進行中的對局會視為認輸。","event.podium":"頒獎台","event.draft":"下一輪的暫定座位","event.void":"沒有結果","event.corrected":"已更正","event.watch":"觀戰","event.replay":"重播","event.csv":"存成試算表","event.past":"過去的活動","event.current":"進行中的活動","event.enter":"前往","event.new":"舉辦活動","event.new.about":"大家掃同一個 QR 碼報到。每一輪你只要按一下，他們的手機就會自動入座。","event.new.name":"活動名稱","event.new.rounds":"輪數","event.new.seats":"每桌人數","event.new.minutes":"每輪分鐘數","event.new.unlimited":"不限","event.new.options":"牌桌選項","event.new.create":"建立活動","event.organiser":"主辦人","event.start":"開始第 {round} 輪","event.start.final":"開始決賽","event.start.waiting":"有兩人報到後就能開始。","event.add_bot":"加入電腦玩家：","event.add_round":"加一輪","event.add_final":"加開決賽","event.drop_final":"取消決賽","event.more":"更多主辦人選項","event.finish":"立即結束","event.finish.sure":"要結束嗎？進行中的對局將依目前局面排名。","event.delete":"刪除活動","event.delete.sure":"要永久刪除積分榜嗎？各局對局會保留。","event.end_table":"結束這一局","event.end_table.sure":"依目前局面排名嗎？","event.correct":"更正","event.correct.about":"這會改變活動積分。對局的棋譜與等級分維持不變。","event.correct.save":"儲存名次","event.swap":"要換座位，請點選兩個名字。","event.swap.with":"{name} 要和誰換？","event.set.in":"參加下一輪","event.set.resting":"休息","event.set.left":"已離開","event.set.about":"如果有人的手機沒電，可開啟那一桌，把座位借給電腦。","event.scored":"{count} 分","event.set":"安排 {name}","event.after":"第 {round} 輪結束，共 {total} 輪","link.connecting":"連線中…","link.reconnecting":"重新連線中…","link.old_host":"這個主機連結已經失效。伺服器啟動時會印出目前的連結。","tutorial.title":"教學","tutorial.rival":"對手","tutorial.next":"下一課","tutorial.play":"來玩一局","tutorial.later":"規則允許這麼做，不過這一課要練習別的。","tutorial.back":"上一課","tutorial.skip":"跳過這一課","lesson.drift":"移動浮冰。","lesson.drift.1":"你的橙色探險員從右邊的阿拉斯加出發，要靠浮冰前往西邊。先選 I7 的浮冰，再選它的虛影：箭頭的數量就是漂流的格數。","lesson.drift.2":"浮冰漂到你的駐地旁了。先選 J4 的探險員，再選那塊浮冰，然後確認。","lesson.drift.3":"這就是完整的一回合：一次浮冰行動加一次探險員行動，順序不拘。請結束回合。","lesson.drift.done":"你踏上浮冰了。浮冰會載著上面的探險員一起漂流。","lesson.rope":"繩索。","lesson.rope.1":"每跨過一道紅色裂縫要用一條繩索。你和 G4 之間有兩道，但你只有一條繩索。選 G4 的浮冰並旋轉它。","lesson.rope.2":"現在一條繩索就夠了。先選 I5 的探險員，再選 G4，然後確認。","lesson.rope.3":"用掉的繩索會留在原地，誰都能撿。停下的地方可以撿一樣東西：撿起這條繩索。","lesson.rope.done":"三名探險員共用一個背包，最多裝三樣東西。","lesson.swim":"游泳。","lesson.swim.1":"一條魚可以游過一格海面。先選 G4 的探險員，再選 E5 的島，然後確認。","lesson.swim.2":"島嶼不會漂流。撿起這裡的魚。","lesson.swim.3":"你還欠一次浮冰行動。這次請探索新的浮冰。","lesson.swim.4":"浮冰卡決定上面有什麼。選一個有標記的源頭，轉好方向再放下。","lesson.swim.done":"新的浮冰從源頭出發，再由洋流帶過來。","lesson.bear":"北極熊。","lesson.bear.1":"只要帶著魚，也能停在有北極熊的地方。把 E5 的探險員移動到 D4。","lesson.bear.2":"把魚丟出去，北極熊就會直線游過去。選一個方向吧。你的對手就在南邊…","lesson.bear.done":"被北極熊找上的人必須驅趕或逃生，否則會被空運回阿拉斯加。記得留一條魚！","lesson.camp":"營地。","lesson.camp.1":"你已有兩名探險員抵達西伯利亞。A3 營地已經有你的人，不能再進第二名。請移動 B2 的浮冰。","lesson.camp.2":"現在把 B4 的探險員移動到 A4 營地。","lesson.camp.done":"三名探險員進入三個營地：你贏了！現在你可以正式上場了。","lesson.toll":"丟魚引開熊。","lesson.toll.1":"你和 C4 之間有一隻北極熊，要丟一條魚才能通過。先選 E5 的探險員，再選 C4，然後確認。","lesson.toll.done":"魚用掉了，北極熊還在原地，下一個經過的人也得付。沒有魚，北極熊就會擋住去路。","rules.title":"遊戲規則","rules.ours":"自訂","rules.about":"本版本依據原版桌遊的規則摘要製作，遊戲板、浮冰與卡牌皆為自製，這裡的數量以內建的遊戲板為準。摘要沒有說明的地方由我們決定，並在句末加上這個標記。†","rules.goal":"遊戲目標","rules.goal.text":`二到四位玩家各帶領三名探險員，從阿拉斯加的駐地前往西伯利亞的營地。最先讓三名探險員都進入營地的人立刻獲勝。
同一個營地不能有兩名同色的探險員。進入營地的探險員會一直留在那裡。† 其他地方最多只能停兩名探險員。`,"rules.goal.figure":"踏進營地的最後一步。","rules.setup":"初始設置","rules.setup.text":`模仿北極熊最像的人是起始玩家。玩家依遊戲順序的相反方向，輪流把探險員放上駐地，再輪流抽出並放置十五塊浮冰（白令遊戲板是十二塊）；浮冰不能放在源頭，也不能彼此相鄰。若沒有這樣的格子，則可以相鄰。†
每位玩家的探險員共用一個背包，一開始有一條繩索和一條魚。背包最多裝三樣東西。† 全部共有 15 條繩索、15 條魚和 5 隻北極熊。† 所有資訊都是公開的。`,"rules.turn":"一個回合","rules.turn.text":"你必須執行一次浮冰行動，並可以執行一次探險員行動。兩者順序不拘。† 如果沒有任何可行的浮冰行動，可以直接結束回合。†","rules.floes":"浮冰行動","rules.floes.text":`你可以移動或旋轉載有自己探險員的浮冰。除非遊戲桌另有設定，也可以移動或旋轉沒有探險員的浮冰。†
移動浮冰：所在格子有幾個箭頭，浮冰就載著上面的一切漂幾格。遇到分岔時由你選擇方向。碰到浮冰、島嶼或海岸會提早停下。† 到了遊戲板邊緣，無人的浮冰回到袋子，有探險員的則停下。
旋轉浮冰：向任一方向轉動一個邊。
探索新的浮冰：從袋子抽一塊浮冰，再抽一張卡決定上面的東西，以任意方向放在空的源頭。抽到代奧米德島卡時，把東西放在島上，再抽一張。† 16 張卡用完後重新成為牌庫。† 如果袋子空了，先回收一塊沒有探險員、且會漂出遊戲板的浮冰。`,"rules.floes.figure":"兩個箭頭：這塊浮冰向北漂兩格。","rules.explorers":"探險員行動","rules.explorers.text":`移動：一名探險員在背包付得起的範圍內前進，途中不能撿東西。每跨過一道裂縫要用一條繩索，繩索會留在那一段的起點。移動可以經過客滿的地方，但不能重複進入同一格，也不能沿著海岸行走。†
撿東西：在停下的地方撿一條繩索或一條魚。若先執行浮冰行動，就等於放棄撿東西。† 不移動時，任何一名探險員都可以撿起腳下的東西。† 島嶼和駐地上也會有東西。†
釣魚：交回一條繩索，拿兩條魚。`,"rules.explorers.figure":"一道裂縫，花一條繩索。繩索會留在原地。","rules.swimming":"游泳","rules.swimming.text":"花一條魚，探險員可以游過一格海面，並從任何一邊上岸。裂縫仍然需要繩索，而上岸用的繩索會漂走。一次游泳不能跨過兩格海面，但一次移動可以游好幾次。†","rules.swimming.figure":"游向代奧米德島。","rules.bears":"北極熊","rules.bears.text":`必須為每隻北極熊準備一條魚，才能停在有北極熊的地方。† 北極熊和探險員相遇時要優先處理，即使是在別人的回合。
驅趕：付一條魚，北極熊會沿直線前往第一塊浮冰或島嶼，或離開遊戲板。不能把牠趕向海岸、已有兩隻北極熊的浮冰，或牠剛被趕離的地方。也不能趕向已有兩隻的島嶼。† 如果牠落在探險員身邊，就換那位玩家應付。
逃生：照一般的花費（包含丟魚）移動離開。逃生不能停在有北極熊的地方，不能撿東西，也不算探險員行動。†
空運：兩者都做不到時，探險員會被空運回駐地。†`,"rules.bears.figure":"一條魚可以把這隻北極熊引到哪裡。","rules.table":"線上遊戲桌","rules.table.text":"你可以收回本回合自己的步驟，但不能越過抽牌或對手的決定。† 認輸或超時的座位由電腦接手，且無法獲勝。† 全員同意，或連續 20 輪沒有探險員移動時，遊戲和局。†","rules.islands":"代奧米德群島","rules.islands.text":`遊戲板中央的島代表兩座真實存在的島。大代奧米德島屬於俄羅斯，小代奧米德島屬於美國，相隔不到四公里。國際換日線正好從中間通過，所以它們又叫做「明日島」和「昨日島」。
1728 年 8 月，維圖斯·白令在聖代奧米德的紀念日望見這兩座島。至今小代奧米德島上仍有因紐皮特人的村落。嚴冬時，海冰會把兩座島連在一起。`,"rules.islands.figure":"這裡用一座島代表兩座。","rules.toll":"丟魚引開熊","rules.toll.text":`要從有北極熊的地方繼續前進，每隻北極熊都要丟一條魚。魚回到供應區，北極熊留在原地。沒有魚，北極熊就會擋住去路。
所以停在北極熊那裡再逃生，和直接經過付的一樣多。只有當北極熊被趕到你身邊時，逃生的第一段不用丟魚。†
遊戲桌也可以改用規則 1，那就不必丟魚。`,"rules.toll.figure":"丟一條魚，通過北極熊。","lobby.tagline":"踏過漂流的浮冰，搶先帶領三名探險員從阿拉斯加抵達西伯利亞。","lobby.tables":"{server} 上的遊戲桌","lobby.none":"目前沒有等待玩家的遊戲桌。開一桌，再分享連結吧。","lobby.open":"等待玩家","lobby.playing":"進行中","lobby.finished":"已結束","lobby.more":"顯示更多","lobby.empty":"還有 {count} 個空位","lobby.empty.one":"還有 1 個空位","lobby.join":"加入","lobby.watch":"觀戰","lobby.return":"返回","lobby.see":"回顧","lobby.credit":"桌遊《Ice Flow》（Ludorum Games，2008）的非官方版本，使用自製的遊戲板與美術。","lobby.mine":"我的遊戲","lobby.tutorial":"教學","lobby.puzzle":"今日謎題","lobby.rules":"規則","lobby.tv":"大螢幕","lobby.invite":"其他人可掃描 QR 碼，或前往","lobby.import":"開啟棋譜檔案","lobby.importing":"正在開啟棋譜…","lobby.history":"對局紀錄","lobby.ratings":"排行榜","lobby.host":"主機管理","lobby.past":"更多","lobby.you":"你是","lobby.events":"社團之夜","new.bot":"和電腦對戰","new.heading":"開一桌遊戲","new.seats":"玩家人數","new.floes":"可以移動的浮冰","new.floes.free":"自己的或無人的","new.floes.own":"只有自己的","new.create":"建立遊戲桌","new.level":"電腦的強度","new.quick_start":"初始設置","new.quick_start.true":"快速開始","new.quick_start.false":"由玩家放置","new.starter":"起始玩家","new.starter.random":"隨機","new.starter.chosen":"指定","new.starter.vote":"學北極熊投票","new.clock":"計時：每人幾分鐘，每回合加 10 秒","new.clock.none":"不計時","new.fair_start":"起始玩家的優勢","new.fair_start.false":"依照規則","new.fair_start.true":"公平開局","new.hints":"提示","new.hints.false":"不允許","new.hints.true":"允許","new.board":"遊戲板","new.rules":"經過北極熊","new.rules.2":"要丟一條魚","new.rules.1":"免費（規則 1）","new.rated":"計入積分（沒有提示）","seating.heading":"遊戲桌 {code}","seating.floes.free":"你可以移動自己的浮冰和無人的浮冰。","seating.floes.own":"你只能移動載有自己探險員的浮冰。","seating.quick.false":"初始配件由玩家放置。","seating.quick.true":"初始配件會自動放好。","seating.empty":"空位","seating.sit":"入座","seating.share":"加入","seating.bot":"加入{level}電腦","seating.leave":"離座","seating.start":"開始遊戲","seating.fill":"等待玩家加入","seating.waiting":"等待桌主開始遊戲","seating.invite":"把這個連結傳給玩家和觀眾","seating.random":"起始玩家由抽籤決定。","seating.clock":"每人 {minutes} 分鐘，每回合加 {increment} 秒。","seating.empty.bot":"空位，或加入電腦：","seating.fair_start":"公平開局：起始玩家的優勢會被抵銷。","seating.hints":"允許使用提示。","seating.board":"遊戲板：{board}。","seating.rules.1":"依照規則 1，經過北極熊不用丟魚。","seating.rules.2":"經過北極熊要丟一條魚。","seating.vote":"由玩家投票決定起始玩家：學北極熊最像的人先走。","seating.before":"之前由 {name} 進行","seating.outset":"這一桌要接著玩的局面","seating.sit_as":"以 {name} 的身分入座","vote.call":"請大家學北極熊！{total} 人中已有 {count} 人投票，最後一票投下就開始遊戲。","vote.ballot":"{name} 心中最像的北極熊","vote.close":"以目前的票數開始","vote.tally":"學北極熊的得票：{votes}。","vote.none":"沒有人投票，起始玩家由抽籤決定。","door.password":"密碼","door.enter":"進入","door.checking":"正在確認…","door.changed":"密碼已經更改，請向主機詢問新的密碼。","door.unreachable":"伺服器沒有回應，正在重試…","terminal.looking":"正在尋找這個網路上的伺服器…","terminal.which_server":"要連到哪個伺服器？請輸入編號。","terminal.none_found":"沒有伺服器回應。有些網路會阻擋搜尋：請直接輸入主人畫面上的位址，例如 `iceflow play 192.168.1.5`。","terminal.no_game":"這個伺服器上沒有進行中的遊戲。請開一桌，或用 --table 指定。","terminal.full":"座位已滿，由桌主開始遊戲。","terminal.start":"開始，{name} 先手","terminal.vote":"最像北極熊：{name}","terminal.accept_draw":"接受和局","terminal.links":"連結：分享用與座位用","terminal.which_seat":"請指明對象：玩家的名字，或從 1 起算的座位編號。","terminal.stock":"袋子 {bag}，卡牌 {cards}","terminal.type":"輸入步驟或指令，按 Tab 補完。","terminal.route.move":"移動 {route}","terminal.route.flee":"逃生 {route}","terminal.route.via":"{step}（途經 {places}）","terminal.outlook":"漂移後可前往：","terminal.outlook.none":"漂移後不會多出新的去處。","terminal.turn":"第{turn}回合","terminal.advice.station":"為探險員選一個綠色的駐地。","terminal.advice.place":"為浮冰選一個綠色的格子。按 R 轉動。","terminal.advice.bear":"把牠趕到紫色格子，或逃到綠色格子。","terminal.advice.bear.flee":"你無法驅趕牠。請逃到綠色的格子。","terminal.advice.bear.divert":"你無法逃生。請驅趕牠。","terminal.advice.airlift":"無路可逃：選一個要空運回去的駐地。","terminal.legend.explorers":"探險員","terminal.legend.jagged":"裂縫","terminal.legend.current":"洋流","terminal.legend.undertow":"浮冰下的洋流","terminal.legend.route":"上一條路線","terminal.keys.lobby":"↑↓ 選擇  Enter 進入  Tab 名字  q 離開","terminal.keys.table":"←↑↓→ Tab 指向  Enter 選取  1-9 行動  : 輸入  t 聊天  m 選單  ? 幫助  q 大廳","terminal.keys.replay":"[ 上一步  ] 下一步  a 播放  l 跳到結局  h 問困難電腦  ? 幫助  q 離開","terminal.keys.past":"[ 與 ] 前後移動，A 播放，H 問困難電腦，L 回到最新。","terminal.keys":"按鍵：用方向鍵或滑鼠指向格子，Tab 在有標記的格子間跳躍，Enter 選取，Esc 取消。R 轉動抽到的浮冰，D 探索，U 悔一步，E 結束回合。[ 與 ] 回顧遊戲，L 回到現況。Ctrl+Q 離開並保留座位。","terminal.steps":"步驟：station J2、drift D4 S、rotate D4 cw、draw、place D1 2、recycle D8 S、move J2 I2 H2、take H2 rope、fish、divert NE、end。","terminal.commands":"指令：say 文字、undo（悔一步）、hint（提示）、resign（認輸）、offer（提議和局）、decline（拒絕）、rematch（再來一局）、link（連結）、pin 數字、sit 名字、name 名字、admit 電腦、deny 電腦、leave、vote 對象、lend 對象。桌主專用：bot 等級、start 對象、pause、resume、mute 對象、unmute 對象、remove 對象、handover 對象、close。","terminal.pin":"{name} 的 PIN 碼（直接按 Enter 請主機確認；輸入句點則以訪客身分遊玩）","terminal.guest":"{name} 是這裡其他裝置的玩家，所以你以訪客身分遊玩。如果就是你，請加上 --pin。","terminal.keys.event":"↑↓ 選擇  Enter 確定  Tab 積分榜  q 離開","puzzle.title":"謎題","puzzle.today":"今日謎題","puzzle.number":"第 {number} 題","puzzle.missed":"錯過的勝著","puzzle.about":"只有一個回合，不能探索新的浮冰。只要達成目標，怎麼走都算。","puzzle.grade.1":"簡單","puzzle.grade.2":"中等","puzzle.grade.3":"困難","puzzle.grades":"難度","puzzle.goal.win":"在這個回合獲勝。","puzzle.goal.home":"在這個回合讓一名探險員進入營地。","puzzle.goal.stop":"阻止對手在下回合獲勝。","puzzle.solved":"解開了！","puzzle.done":"已解開","puzzle.helped":"看過解答，所以不列入紀錄。","puzzle.failed":"還差一點。","puzzle.refuted.rival_wins":"{name} 還是可以{steps}，然後獲勝。","puzzle.refuted.rival_won":"{name} 逃進最後一個營地，獲勝了。","puzzle.refuted.short":"照當時的浮冰，進營地最省的路要 {cost}，你還缺 {lacking}。","puzzle.refuted.open":"通往 {to} 的路已經通了，你卻沒有走。","puzzle.refuted.no_way":"照當時的浮冰，沒有路能通往營地。","puzzle.refuted.drew":"新的浮冰要靠運氣，謎題裡不能探索。","puzzle.solution":"解答：{steps}。","puzzle.reveal":"看解答","puzzle.reveal.sure":"要放棄這一題嗎？","puzzle.again":"再試一次","puzzle.next":"下一題","puzzle.all":"所有謎題","puzzle.game":"回到對局","puzzle.streak":"連續 {count} 天，最佳 {best} 天。","puzzle.streak.one":"連續 1 天，最佳 {best} 天。","puzzle.streak.none":"解開今日謎題，開始累積連續天數。","puzzle.streak.name":"留下名字，記錄連續天數","puzzle.streak.guest":"加上 --name 就能記錄連續天數。","puzzle.count":"已解開 {count}／{total} 題","puzzle.no_number":"謎題的編號是 1 到 {count}。","puzzle.over":"這次作答已經結束。請輸入 again（再試一次）或 next（下一題）。","puzzle.commands":"指令：undo（悔一步）、again（再試一次）、solution（看解答）、next（下一題）、puzzle 編號。","puzzle.keys":"←↑↓→ Tab 指向  Enter 選取  1-9 行動  : 輸入  u 悔一步  ? 幫助  q 所有謎題","puzzle.keys.list":"↑↓ 選擇  Enter 進入  1-3 難度  q 離開","puzzle.plain":"查詢：board（局面）、look D4、choices（選項）、rules（規則）、list（列表）。離開：quit。","puzzle.unkept":"這次無法記錄連續天數：{folder} 正在使用中，或無法寫入。","puzzle.old_server":"那個伺服器版本太舊，沒有謎題。不輸入位址就能在本機解題。","record.empty":"檔案是空的。","record.not_json":"從第 {line} 行第 {column} 欄起不是有效的 JSON。","record.not_text":"它不是 UTF-8 或 UTF-16 文字，請另存為 UTF-8。","record.foreign":"這不是此版本 Ice Flow 認得的棋譜（{problem}）。","record.too_large":"檔案太大了（{problem}）。","record.newer":"它使用的規則或遊戲板可能需要較新的 Ice Flow（{problem}）。","record.value":"其中有欄位的值不正確（{problem}）。","record.board":"它的遊戲板有誤（{problem}）。","record.position":"它的起始局面不合規則（{problem}）。","record.step":"第 {number} 步 {step} 不合規則。{rule}","record.cut_short":"它的 {count} 個步驟和所記載的結果不符。刪除其中的「result」就能開啟。","record.other_winner":"依照步驟是 {name} 獲勝，但它記載了不同的結果。","refusal.malformed":"無法讀取這則訊息：{problem}。","refusal.too_deep":"訊息最多只能有 {limit} 層。","refusal.too_fast":"每個連線每秒最多傳送 {limit} 則訊息。","refusal.too_many_connections":"伺服器已滿：最多接受 {limit} 個連線。","refusal.too_many_tables":"伺服器已滿：最多同時開 {limit} 桌。","refusal.hello_first":"第一則訊息必須是 hello，且要在 {seconds} 秒內送出。","refusal.hello_again":"這個連線已經送過 hello 了。","refusal.client_too_old":"伺服器使用協定 {server}，你使用 {client}：請更新用戶端。","refusal.server_too_old":"伺服器使用協定 {server}，你使用 {client}：請更新伺服器。","refusal.bad_token":"權杖必須是 {least} 到 {most} 個字元的隨機文字。","refusal.id_reused":"這個 id 已用於另一個請求。每個請求都要有自己的 id。","refusal.bad_name":"名字必須是 1 到 {limit} 個字元，且不能有控制字元。","refusal.bad_chat":"聊天訊息必須是 1 到 {limit} 個字元，且不能有控制字元。","refusal.bad_clock":"計時必須從 1 到 {seconds} 秒開始，每回合加 0 到 {increment} 秒。","refusal.bad_scene":"這個局面無法進行：{problem}","refusal.bad_seat_count":"一桌有 2 到 4 個座位，不能是 {seats} 個。","refusal.no_such_table":"這個伺服器上沒有遊戲桌 {table}。","refusal.no_such_seat":"這桌的座位編號是 0 到 {last}。","refusal.no_such_level":"沒有 {level} 這個電腦等級；這個伺服器有 {levels}。","refusal.table_full":"這桌已經坐滿了。你仍然可以觀戰。","refusal.seat_taken":"{name} 已經坐了那個座位。","refusal.seats_empty":"座位都坐滿才能開始遊戲。","refusal.not_owner":"只有桌主或伺服器的主人可以這麼做。","refusal.not_seated":"你在這桌沒有座位，只能觀戰。","refusal.not_your_seat":"那不是你的座位。","refusal.not_a_person":"那個座位上沒有真人玩家。","refusal.removed":"你已被移出這桌。你仍然可以觀戰。","refusal.muted":"你在這桌被禁言了。","refusal.no_such_line":"那則聊天訊息已不再保留。","refusal.no_such_step":"這局只有 {count} 步。","refusal.no_vote":"這桌不以投票決定起始玩家。","refusal.no_clock":"這桌沒有計時。","refusal.not_away":"{name} 在線上，所以不能請電腦代打。","refusal.seat_out":"{name} 已退出這局。","refusal.nothing_to_undo":"只能收回本回合自己的步驟，且不能越過抽牌或對手的步驟。","refusal.not_finished":"這局結束後才能再來一局。","refusal.not_started":"這局還沒開始。","refusal.already_started":"這局已經開始了。你仍然可以觀戰。","refusal.finished":"這局已經結束。","refusal.not_your_decision":"現在由 {name} 決定，還沒輪到你。","refusal.stale":"局面已經改變：你看到的是第 {seen} 版，現在是第 {revision} 版。","refusal.damaged":"遊戲桌 {table} 已損壞，無法進行：{problem}","refusal.not_stored":"伺服器無法儲存，所以這個動作沒有生效：{problem}。","refusal.internal":"伺服器處理時發生錯誤，詳情請見它的日誌。","refusal.unknown_step":"{text} 不是步驟。步驟必須以下列其中之一開頭：{verbs}。","refusal.unreadable_step":"無法讀取 {text}。請寫成這樣：{example}。","refusal.game_over":"遊戲已結束：第三名探險員進入營地後就不能再行動。","refusal.station_first":"初始設置要先把所有探險員放上駐地。","refusal.floe_first":"現在必須先從袋子隨機抽出浮冰。","refusal.card_first":"現在必須先為浮冰隨機抽一張卡。","refusal.place_first":"必須先放置抽到的浮冰。","refusal.bear_first":"必須先處理 {at} 的北極熊。","refusal.no_draw_under_way":"只有在探索或回收之後，才能抽出並放置浮冰與卡牌。","refusal.no_encounter":"沒有探險員遇上北極熊，所以不需要驅趕或空運。","refusal.off_the_board":"遊戲板上沒有 {at} 這一格。","refusal.floe_action_done":"每回合只有一次浮冰行動。","refusal.floe_action_owed":"執行浮冰行動之後才能結束回合。","refusal.explorer_action_done":"每回合只有一次探險員行動。","refusal.not_a_station":"{at} 不是駐地。","refusal.place_full":"一個地方最多停兩名探險員，{at} 已經有兩名了。","refusal.camp_taken":"同一個營地不能有兩名同色的探險員，{at} 已經有你的人了。","refusal.bag_empty":"袋子空了，無法抽出浮冰。","refusal.no_free_source":"新的浮冰需要空的源頭，但每個源頭都有浮冰。","refusal.not_in_bag":"{floe} 號浮冰不在袋子裡。","refusal.not_in_deck":"{card} 號卡不在牌庫裡。","refusal.not_water":"浮冰要放在空的海面上，而 {at} 不是。","refusal.not_a_source":"新的浮冰要從源頭出發，而 {at} 不是源頭。","refusal.setup_on_source":"初始設置時浮冰不能放在源頭，而 {at} 是源頭。","refusal.setup_touching":"初始設置時，只要別處還有空間，浮冰就不能彼此相鄰。","refusal.no_floe":"{at} 沒有浮冰。","refusal.rivals_floe":"{at} 的浮冰上只有其他玩家的探險員。","refusal.empty_floe":"這桌只能移動載有自己探險員的浮冰。","refusal.no_current":"浮冰要順著洋流走，而 {at} 沒有向{side}的洋流。","refusal.drift_blocked":"浮冰必須真的移動，而 {at} 的浮冰無法向{side}前進。","refusal.bag_not_empty":"袋子空了才能回收浮冰。","refusal.recycle_occupied":"載有探險員的浮冰不能回收。","refusal.recycle_stays":"只有會漂出遊戲板的浮冰才能回收。","refusal.no_explorer":"{at} 沒有你的探險員。","refusal.stays_in_camp":"進入營地的探險員會留在那裡直到遊戲結束。","refusal.hex_twice":"一次移動不能重複經過同一格，而 {at} 重複了。","refusal.not_neighbours":"移動要經過相鄰的格子，而 {at} 和 {to} 不相鄰。","refusal.cliff":"{at} 是峭壁，無法進入。","refusal.shore_walk":"不能沿著海岸行走。","refusal.long_swim":"不論有多少魚，一次游泳只能跨過一格海面。","refusal.stop_in_water":"不能停在 {at} 的海面上。","refusal.too_few_ropes":"每道裂縫要用一條繩索：這需要 {need} 條，你有 {have} 條。","refusal.too_few_fish":"每次游泳要用一條魚：這需要 {need} 條，你有 {have} 條。","refusal.no_fish_for_bears":"要停在 {at}，抵達時必須為那裡的每隻北極熊留一條魚。","refusal.take_where_stopped":"移動之後，只有剛移動的探險員可以在 {at} 撿東西。","refusal.nothing_to_take":"{at} 沒有{item}。","refusal.rucksack_full":"背包最多裝 {limit} 樣東西。","refusal.fishing_needs_rope":"釣魚要用一條繩索，但你沒有。","refusal.no_fish_in_supply":"供應區已經沒有魚了。","refusal.divert_needs_fish":"驅趕北極熊要用一條魚，但你沒有。","refusal.bear_to_shore":"不能把北極熊趕上海岸。","refusal.bear_to_bears":"{at} 已經有兩隻北極熊，不能再趕過去。","refusal.bear_on_trail":"北極熊剛經過 {at}，不能把牠趕回去。","refusal.flee_from_bear":"只有和北極熊同在 {at} 的探險員可以逃生。","refusal.flee_to_bear":"逃生不能停在有北極熊的地方。","refusal.airlift_last":"只有無法驅趕也無法逃生的探險員才會被空運。","refusal.no_way":"從 {at} 到 {to} 沒有路：一次游泳只能跨過一格海面。","refusal.off_course":"洋流不會讓 {at} 的浮冰停在 {to}。","refusal.nowhere_to_go":"憑背包裡的東西，{at} 的探險員哪裡都到不了。","refusal.nothing_there":"{at} 沒有浮冰，也沒有你的探險員。","refusal.password_needed":"這個伺服器需要密碼，請詢問主人。","refusal.wrong_password":"密碼不正確。","refusal.too_many_guesses":"密碼錯誤太多次。請等 {seconds} 秒再試。","refusal.too_many_of_your_connections":"你的位址已經有 {count} 個連線，其餘的要留給別人。","refusal.too_many_of_your_tables":"你開的遊戲桌還有 {count} 桌沒結束，請先關閉一些。","refusal.bad_record":"無法開啟這份棋譜：{problem}","refusal.upload_broken":"棋譜沒有完整送達，請再傳一次。","refusal.no_hints":"這桌不允許提示，要等遊戲結束才可以。","refusal.not_over":"遊戲結束後才能檢討。","refusal.no_such_puzzle":"沒有 {puzzle} 這道謎題。","refusal.bad_line":"無法判定這些步驟：{problem}","refusal.too_few_stations":"{board} 的駐地最多只容得下 {most} 位玩家。","refusal.no_such_rules":"沒有規則 {rules}；這個伺服器有 {known}。","refusal.no_such_board":"沒有 {board} 這個遊戲板；這個伺服器有 {known}。","refusal.newer_table":"遊戲桌 {table} 是較新版本的 Ice Flow 存下的。資料完好，更新伺服器後就能開啟。","refusal.bear_bars_the_way":"{at} 的北極熊擋住了去路。每經過一隻北極熊要丟一條魚，所以這需要 {need} 條，你有 {have} 條。","refusal.seat_asked_for":"{name} 已經請求接手那個座位了。","refusal.seat_denied":"玩家希望保留電腦。你仍然可以觀戰。","refusal.nobody_asks":"沒有人請求接手那個座位。","refusal.name_taken":"這裡已經有一位玩家叫 {name}。","refusal.no_such_player":"這個伺服器上沒有這位玩家。","refusal.not_a_player":"這台裝置還不屬於任何玩家，請先輸入名字。","refusal.not_host":"只有伺服器的主機可以這麼做。","refusal.banned":"{name} 已被主機停權。","refusal.bad_pin":"PIN 碼是 {least} 到 {most} 位數字。","refusal.no_pin":"{name} 沒有設定 PIN 碼，請主機讓你進來。","refusal.wrong_pin":"這不是 {name} 的 PIN 碼。","refusal.too_many_pins":"PIN 碼錯太多次了。請等 {minutes} 分鐘，或請主機讓你進來。","refusal.lapsed":"這已經用過或過期了，請重新取得。","refusal.too_many_players":"這個伺服器的玩家已達 {limit} 人上限。你仍然可以不具名遊玩。","refusal.too_many_copies":"這個伺服器已經放不下更多開啟的棋譜，主機可以刪除一些。","refusal.players_seat":"那是 {name} 的座位，會跟著本人到任何裝置。","refusal.bad_setting":"無法這樣設定：{problem}。","refusal.no_such_event":"這台伺服器上沒有活動 {event}。","refusal.no_such_entrant":"這場活動沒有這位參賽者。","refusal.bad_event_name":"活動名稱須為 1 到 {limit} 個字元，且不可含控制字元。","refusal.bad_rounds":"這場活動可以有 {least} 到 {most} 輪。","refusal.bad_round_time":"每輪時限須為 1 到 {seconds} 秒。","refusal.bad_start_at":"活動可在 2 到 {limit} 人報到時自動開始。","refusal.bad_places":"請給這 {count} 個座位各一個 1 到 {count} 的名次。","refusal.too_many_events":"已有 {count} 場活動在進行。請先結束或刪除一場。","refusal.too_many_followed":"一條連線最多只能追蹤 {limit} 場活動。","refusal.event_full":"這場活動已有 {limit} 位參賽者。你仍可觀戰。","refusal.event_over":"這場活動已結束。","refusal.not_organiser":"只有這場活動的主辦人或伺服器主人可以這麼做。","refusal.too_few_entrants":"每輪至少需要兩位參賽者。","refusal.not_next_round":"現在不是開始第 {round} 輪的時候。","refusal.not_in_draft":"只能在兩輪之間，為下一輪的參賽者換座位。","refusal.final_begun":"決賽之後不能再加輪次。","refusal.no_result_yet":"那一桌還沒有結果。請先結束它。","refusal.event_table":"這一桌的座位與下一局都由活動安排。","refusal.unreadable_event":"活動 {event} 已損壞，或是由較新版的 Ice Flow 寫入：{problem}","result.camps":"三名探險員都抵達西伯利亞了。","result.no_moves":"已經 20 輪沒有探險員移動。","result.bots_alone":"電腦已經玩了 100 輪。","result.too_long":"步數已達棋譜的上限。","result.last_seat":"其他玩家都已退出。","result.agreed":"玩家一致同意。","result.forced_camp":"已退出的座位被迫進入第三個營地。","result.closed":"遊戲桌已關閉。","result.unfinished":"棋譜到此為止。","result.as_it_stood":"本局依當時的局面排名。","step.station":"把探險員放在 {to}","step.place":"把浮冰放在 {to}","step.drift":"把 {at} 的浮冰移到 {to}","step.move":"從 {at} 移動到 {to}","step.fish":"釣了魚","step.divert":"把北極熊從 {at} 趕到 {to}","step.drift.off":"把 {at} 的浮冰移出遊戲板","step.rotate.cw":"向右旋轉 {at} 的浮冰","step.rotate.ccw":"向左旋轉 {at} 的浮冰","step.recycle.off":"回收 {at} 的浮冰","step.flee":"從 {at} 逃到 {to}","step.airlift":"從 {at} 被空運回 {to}","step.take.rope":"在 {at} 撿起繩索","step.take.fish":"在 {at} 撿起魚","step.divert.off":"把 {at} 的北極熊趕走","step.paying":"{step}，花費 {cost}","ending.rematch":"再來一局","ending.next":"前往下一局","ending.lobby":"大廳","ending.places":"名次","chat.title":"聊天","chat.none":"還沒有人發言。","chat.say":"說點什麼","chat.send":"送出","chat.mute":"將 {name} 禁言","chat.unread":"未讀的聊天訊息：{count}","rewind.back":"上一步","rewind.next":"下一步","rewind.play":"重播剛才的步驟","rewind.pause":"暫停重播","rewind.slider":"遊戲的第幾步","rewind.showing":"第 {count} 步，共 {total} 步。","rewind.live":"回到現況","rewind.end":"跳到結局","rewind.ours":"輪到你了！你正在回顧。","plain.lobby":"請輸入編號或遊戲桌代碼；「new 3」開三人桌，「new 3 easy」由電腦補滿；或輸入 quit 離開。","plain.ask":"請輸入編號、步驟，或 help。","plain.confirm":"請輸入 yes 或 no。","plain.no_such_number":"沒有這個編號的選項。輸入 choices 可以再列一次。","plain.help":"查詢：board（局面）、look D4、choices（選項）、menu（選單）、rules（規則）。離開：lobby（大廳），或 quit（保留座位）。","plain.explorers":"探險員在 {places}","plain.carries":"背包有 {items}","plain.clock":"剩下 {minutes} 分 {seconds} 秒","plain.none":"無","plain.stock":"袋子有 {bag} 塊浮冰，牌庫有 {cards} 張卡，供應區有 {items}。","plain.turning":"若要轉動，請輸入步驟，並把最後的數字換成下列之一：","plain.costs":"花費 {items}","plain.gains":"獲得 {items}","plain.says":"{name} 說：{text}","plain.boards":"要選遊戲板，請在最後加上「on」和其中一個名稱：{boards}。","news.joined":"{name} 入座了。","news.left":"{name} 離開了座位。","news.removed":"{name} 被請離座位。","news.moved":"{name} 的座位移到另一台裝置了。","news.renamed":"有玩家改名為 {name}。","news.asked":"{name} 想接手電腦的座位。","news.denied":"{name} 沒有得到座位。","news.starts":"{name} 先走。","news.undid":"{name} 收回了一步。","news.resigned":"{name} 認輸了。","news.time":"{name} 超時了。","news.draw_offered":"{name} 提議和局。","news.draw_declined":"{name} 拒絕了和局。","news.draw_withdrawn":"{name} 撤回了和局的提議。","news.draw_lapsed":"{name} 的和局提議已失效。","news.lent":"電腦暫時代替 {name}。","news.arrived":"{name} 來了。","news.paused":"計時已暫停。","news.resumed":"計時繼續。","news.rematch":"{name} 邀請再來一局。","news.time_called":"時間到。大家走完這一圈就結束。","place.1":"第 1 名","place.2":"第 2 名","place.3":"第 3 名","place.4":"第 4 名","board.name.diomede":"代奧米德","board.name.bering":"白令","advice.station":"在阿拉斯加選一個有標記的駐地，放置探險員。","advice.place":"為這塊浮冰選一個有標記的格子。","advice.turn_floe":"轉好方向再放下。跨過每道紅色裂縫需要一條繩索。","advice.both":"選一塊浮冰或一名探險員，或探索新的浮冰。","advice.floe_left":"選一塊浮冰來移動，或探索新的浮冰。","advice.take_first":"想撿東西就趁現在，再選一塊浮冰或探索新的浮冰。","advice.both.no_draw":"選一塊浮冰或一名探險員。","advice.floe_left.no_draw":"選一塊要移動的浮冰。","advice.take_first.no_draw":"想撿東西就現在撿，然後選一塊要移動的浮冰。","advice.explorer_left":"選一名探險員來移動，或結束回合。","advice.last":"使用剩下的探險員行動，或結束回合。","advice.explorer":"從 {at} 可以到達有標記的地方。選一處來查看路線。","advice.selected":"選擇要在 {at} 做什麼。","advice.confirm":"確認，或改選別的地方。","advice.bear":"沿著箭頭驅趕牠，或逃到綠框的地方。","advice.bear.flee":"你無法驅趕牠。請逃到有綠框的地方。","advice.bear.divert":"你無法逃生。請沿著箭頭驅趕牠。","advice.bear.either":"你可以把北極熊趕到那裡，也可以自己逃到那裡。","advice.airlift":"無路可逃。選一個駐地，讓探險員被空運回去。","advice.end":"結束回合，或悔一步。","advice.prices":"到那裡不只一條路，請選擇要付的代價。","level.easy":"簡單","level.normal":"普通","level.hard":"困難","bot.Walrus":"海象","bot.Narwhal":"獨角鯨","bot.Puffin":"海鸚","bot.Beluga":"白鯨","island.Big Diomede":"大代奧米德島","island.Little Diomede":"小代奧米德島","island.Diomede":"代奧米德島","study.title":"分析","study.chances":"獲勝機率","study.chart":"每位玩家各回合的獲勝機率","study.turning_points":"轉折點","study.swing":"第 {turn} 回合：{name} 從 {before} 變成 {after}","study.swing.other":"第 {turn} 回合（{player}）：{name} 從 {before} 變成 {after}","study.ask":"問問困難電腦","study.hint":"提示","study.thinking":"困難電腦思考中…","study.advice":"困難等級的電腦會這樣走：{steps}。","study.branch":"從這裡接著玩","study.branch.as":"要接替誰？","study.turn":"回合","study.after":"第 {turn} 回合之後","coach.why":"這樣走可以{merits}。","coach.and":"，還能","coach.no_merit":"這樣走沒有立即的好處，但電腦找不到更好的走法。","coach.retry":"重下你最差的回合","coach.worst":"第 {turn} 回合，你的獲勝機率從 {before}% 掉到 {after}%。","coach.next":"接著挑戰{level}電腦","coach.missed":"你曾有一個回合可以直接獲勝。","coach.missed.find":"找出勝著","merit.wins":"贏得這一局","merit.home":"讓一名探險員進入 {to} 的營地","merit.opens":"打通前往 {to} 的路，花費 {items}","merit.opens.free":"打通前往 {to} 的免費路線","merit.stops_win":"讓 {name} 下回合無法獲勝","merit.bars":"讓 {name} 下回合進不了營地","merit.bear":"把北極熊趕向 {to} 的 {name}","merit.prepares":"在下回合花費 {items}抵達 {to} 的營地","merit.prepares.free":"在下回合抵達 {to} 的營地","merit.nearer":"讓前往西伯利亞的路更好走","merit.hinders":"讓 {name} 的路更難走","merit.stocks":"把 {items}放進背包","merit.new_ice":"帶來新的浮冰","advise.station":"把探險員放在 {to}","advise.place":"把它放在 {to}，轉成「{floe}」","advise.drift":"把 {at} 的浮冰移到 {to}","advise.drift.off":"讓 {at} 的浮冰漂出遊戲板","advise.rotate.cw":"把 {at} 向右旋轉","advise.rotate.ccw":"把 {at} 向左旋轉","advise.recycle.off":"回收 {at} 的浮冰","advise.draw":"探索新的浮冰","advise.move":"從 {at} 移動到 {to}","advise.flee":"從 {at} 逃到 {to}","advise.airlift":"從 {at} 空運回 {to}","advise.take.rope":"在 {at} 撿一條繩索","advise.take.fish":"在 {at} 撿一條魚","advise.fish":"釣魚","advise.divert":"把北極熊趕到 {to}","advise.divert.off":"把北極熊趕走","advise.end":"結束回合","table.lobby":"回到大廳","table.record":"儲存棋譜","table.moves":"步驟","table.spectators":"{count} 人觀戰","table.moves.label":"步驟，由新到舊","board.label":"遊戲板","board.west":"西伯利亞","board.east":"阿拉斯加","board.magnify":"放大","board.shrink":"顯示整個遊戲板","board.size":"{columns}×{rows}","prompt.ours":"輪到你了。","prompt.theirs.station":"{name} 正在放置探險員。","prompt.theirs.place":"{name} 正在放置浮冰。","prompt.theirs.turn":"輪到 {name}。","prompt.theirs.bear":"{name} 必須應付 {at} 的北極熊。","prompt.theirs.airlift":"{name} 正從 {at} 被空運回去。","prompt.watching":"你正在觀戰。","prompt.won":"{name} 獲勝！","prompt.drawn":"本局和局。","prompt.ours.named":"{name}，輪到你了。","prompt.bear":"{at} 有北極熊！","prompt.bear.named":"{name}，{at} 有北極熊！","action.in_hand":"抽到：{floe}。浮冰卡：{items}。","action.turn.cw":"順時針轉動浮冰","action.turn.ccw":"逆時針轉動浮冰","action.place":"放在 {to}","action.drift":"漂到 {to}","action.drift.off":"漂出遊戲板","action.recycle.off":"回收並探索","action.rotate.cw":"向右旋轉","action.rotate.ccw":"向左旋轉","action.draw":"探索新的浮冰","action.move":"移動到 {to}","action.flee":"逃到 {to}","action.airlift":"空運到 {to}","action.take":"在 {at} 撿東西","action.fish":"釣魚","action.divert":"把熊趕到 {to}","action.divert.off":"把熊趕走","action.end":"結束回合","action.end.early":"不執行探險員行動就結束嗎？","action.cancel":"取消","action.station":"放在 {to}","action.undo":"悔一步","players.you":"你","players.bot":"電腦","players.away":"離線","players.home":"{count} 名已抵達營地","players.rucksack":"背包","players.lent":"電腦代打","players.resigned":"已認輸","players.time":"已超時","players.wins":"本系列勝場：{count}","stock.floe":"袋中浮冰","stock.card":"卡牌","stock.card.one":"卡牌","stock.rope":"繩索","stock.rope.one":"繩索","stock.fish":"魚","stock.bear":"北極熊","stock.bear.one":"北極熊","settings.title":"設定","settings.language":"語言","settings.translation":"中文翻譯由語言模型撰寫。","settings.theme":"外觀","settings.theme.auto":"跟隨裝置","settings.theme.light":"淺色","settings.theme.dark":"深色","settings.sound":"輪到你時的提示音","settings.sound.on":"開啟","settings.sound.off":"靜音","menu.draw":"提議和局","menu.draw.sure":"要提議和局嗎？","menu.resign":"認輸","menu.resign.sure":"要放棄這局嗎？","menu.pause":"暫停計時","menu.resume":"繼續計時","menu.mute":"禁言","menu.unmute":"解除禁言","menu.mute_spectators":"禁止觀眾發言","menu.unmute_spectators":"允許觀眾發言","menu.close":"關閉遊戲桌","menu.close.sure":"要替所有人結束遊戲嗎？","menu.remove":"移除","menu.remove.sure":"要把這位玩家移出遊戲桌嗎？","menu.hand_over":"換新裝置","menu.hand_over.sure":"原本的裝置會失去座位。要繼續嗎？","menu.move_seat":"在別的裝置上玩","menu.seat_link":"私人連結：開啟的人就能操作這個座位","menu.lend":"請電腦代打","menu.take_seat":"接手座位","menu.share":"分享","menu.watch_link":"僅供觀戰的連結","menu.rename":"改名","menu.ask_seat":"請求接手座位","offer.draw":"{names} 提議和局。","offer.accept":"接受","offer.accept.sure":"同意和局嗎？","offer.decline":"拒絕","offer.withdraw":"撤回","offer.paused":"計時已暫停。","offer.away":"{name} 不在線上。","offer.bot_seat":"{name}是電腦。","offer.awaited":"{name} 還沒來到這一桌，計時尚未開始。","offer.asked":"{name} 想接手電腦 {bot} 的座位。","offer.admit":"同意","offer.admit.sure":"把座位讓給對方嗎？","hex.sea":"海面","hex.camp":"營地","hex.station":"駐地","hex.cliff":"峭壁","hex.island":"島嶼","hex.smooth":"沒有裂縫的浮冰","hex.jagged":"浮冰，裂縫在{sides}","hex.explorer":"{name} 的探險員","hex.current":"洋流向{side} {count} 格","hex.source":"源頭","hex.free":"免費","way.station":"把探險員放在這裡","way.place":"把浮冰放在這裡","way.drift":"把浮冰移到這裡","way.move":"移動到這裡，花費：{cost}","way.flee":"逃到這裡，花費：{cost}","way.divert":"把北極熊趕到這裡","way.airlift":"空運到這裡","owed.floe.false":"浮冰行動：必須執行","owed.floe.true":"浮冰行動","owed.explorer.false":"探險員行動：可選","owed.explorer.true":"探險員行動","warning.airlift":"小心：這一步之後躲不開北極熊，探險員會被空運回阿拉斯加。","warning.exposed":"小心：若北極熊被趕到 {places}，你將無路可逃，只能被空運回阿拉斯加。","warning.toll":"花費包含丟給 {places} 北極熊的 {count} 條魚。","warning.toll.one":"花費包含丟給 {places} 北極熊的一條魚。","help.title":"幫助卡","help.goal":"目標。","help.goal.text":"讓三名探險員分別進入西伯利亞三個不同的營地。","help.floe":"浮冰行動，每回合必做一次。","help.floe.text":"順著洋流移動浮冰、旋轉浮冰，或探索新的浮冰。","help.explorer":"探險員行動，可做一次。","help.explorer.text":"在付得起的範圍內移動並在終點撿東西；或只撿東西；或釣魚：一條繩索換兩條魚。","help.rope":"繩索。","help.rope.text":"每跨過一道裂縫要用一條。","help.fish":"魚。","help.fish.text":"游過一格海面要用一條。背包最多裝三樣東西。","help.bear":"北極熊。","help.bear.text":"用一條魚驅趕牠，或逃生。兩者都做不到，就會被空運回阿拉斯加。","help.keys":"按鍵：方向鍵在遊戲板上移動，N 與 P 在有標記的格子間跳躍，Enter 選取，Esc 取消。A 跳到按鈕，B 回到遊戲板。R 轉動抽到的浮冰，U 悔一步，E 結束回合。","help.toll":"丟魚引開熊。","help.toll.text":"要經過北極熊，或從牠所在的地方離開，得丟一條魚給牠。北極熊會留在原地。","help.toll.none":"這一桌採用規則 1，經過北極熊不用丟魚。","notice.asking":"已詢問玩家是否讓你接手座位。","notice.removed":"你已被請離座位。","notice.moved":"你的座位已經移到另一台裝置。","notice.denied":"玩家希望保留電腦。"};var wa={en:ya,"zh-Hant":ba},Ht=wa.en;function _a(t){Ht=wa[t],document.documentElement.lang=t}function u(t,e={}){let n=e.count===1&&Ht[`${t}.one`]||Ht[t];return n===void 0?(console.error(`The catalogue has no "${t}"`),t):n.replace(/\{(\w+)\}/g,(o,s)=>String(e[s]))}var va=t=>u(t).split(`
`),I=(t,e)=>{var n;return(n=Ht[`${t}.${e}`])!=null?n:e};function R({code:t,args:e,message:n}){if(`record.${e.cause}`in Ht){let r=e.rule&&R({type:"refused",code:e.rule,args:{...e,cause:""},message:n});return u(`refusal.${t}`,{problem:u(`record.${e.cause}`,{...e,rule:r})})}if(!(`refusal.${t}`in Ht))return n;let[o,s]=[I("item",`${e.item}`),I("side",`${e.side}`)];return u(`refusal.${t}`,{...e,item:o,side:s})}var E=({name:t="",level:e})=>e?t.replace(/^\S+/,n=>I("bot",n)):t,$e=t=>t.join(u("list.separator"));var jc={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function ka({rules:t}){let e=n=>u(n==="toll"&&t===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(jc).map(([n,o])=>l`<li>
            <${V} name=${o} />
            <p><strong>${u(`help.${n}`)}</strong> ${e(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${u("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${u("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${u("lobby.tutorial")}</a>
    </div>
  `}var xa=new Map,ue=()=>{var t;return(t=C("name"))!=null?t:""},_o=t=>N("name",t);function ke(t){var o,s;let e=(s=(o=C(`spare.${t}`))==null?void 0:o.split(`
`))!=null?s:[],n=[C(`token.${t}`,"sessionStorage"),C(`token.${t}`),...e];return[...new Set(n)].flatMap(r=>r||[])}function Te(t,e){let n=ke(t).filter(o=>o!==e);n.length>0&&N(`spare.${t}`,n.slice(0,8).join(`
`)),N(`token.${t}`,e)}function Sa(t,e){let[n]=ke(t);Te(t,e),!(!n||!xn().includes(t))&&(Te(t,n),N(`token.${t}`,e,"sessionStorage"))}var xn=()=>{var t,e;return(e=(t=C("games"))==null?void 0:t.split(" ").filter(Boolean))!=null?e:[]};function kt(t,e){let n=xn().filter(o=>o!==t);N("games",(e?[t,...n]:n).slice(0,50).join(" "))}function xe(){let t=crypto.getRandomValues(new Uint8Array(16));return Array.from(t,e=>e.toString(16).padStart(2,"0")).join("")}function C(t,e="localStorage"){var n,o;try{return(o=(n=xa.get(t))!=null?n:window[e].getItem(`iceflow.${t}`))!=null?o:void 0}catch{return}}function N(t,e,n="localStorage"){try{window[n].setItem(`iceflow.${t}`,e)}catch{xa.set(t,e)}}function Ta(){let[t,e]=w(location.search);return T(()=>{let n=()=>e(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(t)}var Sn=t=>{var e;return((e=t.get("table"))==null?void 0:e.trim().toUpperCase())||null},Ds=t=>{var e;return((e=t.get("event"))==null?void 0:e.trim().toUpperCase())||null},ge=t=>`?event=${encodeURIComponent(t)}`;function Rs(){let t=new URLSearchParams(location.hash.slice(1)),[e,n]=[t.get("host"),t.get("seat")],o=Sn(new URLSearchParams(location.search)),s=t.get("player");s&&N("invitation",s,"sessionStorage"),e&&N("host",e),n&&o&&Sa(o,n);let[r,a]=[t.get("organiser"),Ds(new URLSearchParams(location.search))];r&&a&&Te(a,r);let i=!!(e||n||s||r);return i&&history.replaceState(null,"",location.pathname+location.search),i}function H(t,e=!1){return`?table=${encodeURIComponent(t)}${e?"&watch":""}`}function me(t,e){let n=/^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);return new URL(e,n?t.url:location.href).href}function Ee(t){history.pushState(null,"",t),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function Ea(t){history.replaceState(null,"",t),dispatchEvent(new PopStateEvent("popstate"))}function M(t){t.ctrlKey||t.metaKey||t.shiftKey||(t.preventDefault(),Ee(t.currentTarget.href))}function Oe(t=H){let[e,n]=w(!1),o=P({busy:!1,here:!0}).current;return T(()=>()=>{o.here=!1},[]),[e,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&Ee(t(r))}]}function Ae(t){T(()=>{document.title=t},[t])}var Aa={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function q({name:t,turned:e=0}){return l`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${Aa[t]} transform="rotate(${e})" />
    </svg>
  `}var Tn=t=>Aa[t];function ne({glyph:t,label:e,...n}){return l`
    <button type="button" class="plain square" aria-label=${e} title=${e} ...${n}>
      <${q} name=${t} />
    </button>
  `}var Yc="button:enabled, a, input:enabled";function Ce({title:t,onClose:e,children:n}){let o=P(null),s=()=>{var r,a;return[...(a=(r=o.current)==null?void 0:r.querySelectorAll(Yc))!=null?a:[]]};return ve(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),ve(()=>{function r(a){var f;if(a.key==="Escape"&&e(),a.key!=="Tab")return;let i=a.shiftKey?s().reverse():s();(f=o.current)!=null&&f.contains(document.activeElement)&&document.activeElement!==i[i.length-1]||(a.preventDefault(),i[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${e} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${t}>
        <div class="card">
          <header>
            <h2>${t}</h2>
            <${ne} glyph="close" label=${u("common.close")} onClick=${e} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}var qs={en:"English","zh-Hant":"繁體中文"},Ia=matchMedia("(prefers-color-scheme: light)"),Fs=new EventTarget,za,Ma,oe={language:Oa(C("language")),theme:(za=C("theme"))!=null?za:"auto",sound:(Ma=C("sound"))!=null?Ma:"on"};function vo(t,e){oe[t]=e,N(t,e),Hs(),Fs.dispatchEvent(new Event("change"))}function Ca(){let[t,e]=w({...oe});return T(()=>{let n=()=>e({...oe});return Fs.addEventListener("change",n),()=>Fs.removeEventListener("change",n)},[]),t}function Pa(){let t=new URL(location.href),e=t.searchParams.get("lang");e!==null&&(vo("language",Oa(e)),t.searchParams.delete("lang"),history.replaceState(null,"",t.href)),Hs(),Ia.addEventListener("change",Hs)}function Hs(){_a(oe.language);let t=Ia.matches?"light":"dark";document.documentElement.dataset.theme=oe.theme==="auto"?t:oe.theme}function Oa(t){let e=[t!=null?t:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return e!=null&&e.toLowerCase().startsWith("zh")?"zh-Hant":"en"}function he({onSend:t,children:e,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),t()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${e}</form>`}var ee=t=>e=>t(e.currentTarget.value);function te({legend:t,name:e=t,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${t}</legend>
      ${n.map(([r,a])=>l`
          <label>
            <input
              type="radio"
              name=${e}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${a}</span>
          </label>
        `)}
    </fieldset>
  `}function Ba(){let t=(n,o)=>l`
    <${te}
      legend=${u(`settings.${n}`)}
      options=${o}
      value=${oe[n]}
      onPick=${s=>vo(n,s)}
    />
  `,e=(n,o)=>t(n,o.map(s=>[s,u(`settings.${n}.${s}`)]));return l`
    ${t("language",Object.entries(qs).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${u("settings.translation")}</small>
    ${e("theme",["auto","light","dark"])} ${e("sound",["on","off"])}
  `}function ko(){let[t,e]=Object.entries(qs).filter(([n])=>n!==oe.language)[0];return l`<button class="plain" lang=${t} onClick=${()=>vo("language",t)}>
    ${e}
  </button>`}function Q({atHome:t,rules:e,tools:n,menu:o,children:s}){let[r,a]=w(null),i=()=>a(null);return l`
    <header class="top-bar">
      ${!t&&l`<a
          class="button plain square"
          href="./"
          onClick=${M}
          aria-label=${u("table.lobby")}
          title=${u("table.lobby")}
          ><${q} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      <${ne} glyph="help" label=${u("help.title")} onClick=${()=>a("help")} />
      <${ne} glyph="menu" label=${u("common.menu")} onClick=${()=>a("menu")} />
      ${r==="help"&&l`<${Ce} title=${u("help.title")} onClose=${i}><${ka} rules=${e} /><//>`}
      ${r==="menu"&&l`<${Ce} title=${u("common.menu")} onClose=${i}>
          ${o==null?void 0:o(i)}
          <h3>${u("settings.title")}</h3>
          <${Ba} />
        <//>`}
    </header>
  `}var ct=(t,e={year:"numeric",month:"short",day:"numeric"})=>new Date(t).toLocaleString(oe.language,e),En=({name:t,level:e})=>e?u("club.bot",{level:I("level",e)}):t;function fe({title:t,children:e}){return Ae(t),l`<main class="club">
    <${Q}><h1>${t}</h1><//>${e}
  </main>`}var Qe=({player:t})=>l`<a class="player-link" href="?player=${t.number}" onClick=${M}
    ><bdi>${En(t)}</bdi></a
  >`,qt=({player:{rating:t,provisional:e}})=>l`<span class="rating"
    >${t}${e&&l`<span role="img" aria-label=${u("club.provisional")} title=${u("club.provisional")}>?</span>`}</span
  >`;function Wt({games:t,more:e,before:n}){return t.length===0?l`<p class="quiet">${u("club.no_games")}</p>`:l`
    <ul class="games">
      ${t.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${Kc} game=${o} /></li>`)}
    </ul>
    ${e&&l`<button class="plain" onClick=${e}>${u("lobby.more")}</button>`}
  `}function Kc({game:{code:t,time:e,board:n,kind:o,seats:s}}){let r=ct(e,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),a=s.some(({rating:f})=>f!==void 0),i=[I("board.name",n),o==="people"?a&&u("club.rated"):I("club.kind",o)],c=[...s].sort((f,d)=>{var m,p;return((m=f.place)!=null?m:9)-((p=d.place)!=null?p:9)});return l`
    <a href=${H(t)} onClick=${M}>
      <span class="names">
        ${c.map(f=>l`<span class=${L({winner:f.place===1})}
              ><${V}
                name="explorer-${f.colour}"
              />${f.place&&l`<small>${u(`place.${f.place}`)}</small> `}<bdi
                >${E(f)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${e}>${r}</time
        >${[...i,t].map(f=>f&&` · ${f}`)}</small
      >
    </a>
  `}var xt=50*Math.sqrt(3),ut=["N","NE","SE","S","SW","NW"];function Y(t,e){let{x:n,y:o}=t.hexes[e];return{x:n*50,y:o*50}}function se(t){let e=Object.values(t.hexes),[n,o,s]=[50*1.3,xt*.8,xt*.6];return{x:-n,y:-o,width:Math.max(...e.map(r=>r.x))*50+2*n,height:Math.max(...e.map(r=>r.y))*50+o+s}}var Be=t=>ut.indexOf(t)*60;function ye(t,e,n){let o=e*Math.PI/180;return{x:t.x+n*Math.sin(o),y:t.y-n*Math.cos(o)}}var Gt={x:0,y:0},Re=t=>t.map(({x:e,y:n})=>`${e.toFixed(1)},${n.toFixed(1)}`).join(" "),Fe=t=>Re(ut.map(e=>ye(Gt,Be(e)-30,t))),He=({x:t,y:e})=>`translate(${t} ${e})`,An=({x:t,y:e})=>`translate(${t}px, ${e}px)`;function ft(t,e){let n=[...t].reduce((o,s)=>o*31+s.charCodeAt(0),e);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}var La=46,Vc=3,Jc=9;function qe({board:t,id:e,degrees:n}){let o=t.floes[e],s=Re(ut.flatMap(i=>Na(i,o.includes(i)))),r={transform:`rotate(${n}deg)`},a=[0,1,2].map(i=>ye(Gt,ft(`${e}`,1)*360+i*38,27-i%2*12));return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <polyline class="floe-vein" points=${Re(a)} />
      ${o.map(i=>l`<polyline class="jagged" points=${Re(Na(i,!0))} />`)}
    </g>
  `}function Na(t,e){let n=Be(t),o=ye(Gt,n-30,La),s=e?Vc*2:1;return Array.from({length:s+1},(r,a)=>{let i=ye(o,n+90,La*a/s);return e&&a%2?ye(i,n,-Jc):i})}function Ua(t,e){return{explorers:e.explorers.map((n,o)=>{var s;return Xc((s=t==null?void 0:t.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(e.floes).map(({id:n,turned:o})=>{var a;let s=(a=t==null?void 0:t.degrees[n])!=null?a:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function Xc(t,e){let n=[...e];return[...t.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}var Qc=170,Zc=matchMedia("(prefers-reduced-motion: reduce)");function Da({board:t,game:e,colours:n,latest:o}){var p;let s=P(null),{explorers:r,degrees:a}=s.current=Ua(s.current,e),i=r.flatMap((h,$)=>h.map((g,y)=>({seat:$,hex:g,index:y}))),c=(p=o.find(h=>h.path))==null?void 0:p.path,f=h=>{var g;let $=t.hexes[h].kind==="station"||i.some(y=>y.hex===h);return l`<${dt} items=${(g=e.items[h])!=null?g:{}} crowded=${$} />`},d=Object.entries(e.floes).sort(([,h],[,$])=>h.id-$.id),m=h=>d.map(([$,{id:g}])=>l`<g
          key=${g}
          class="adrift"
          data-at=${$}
          style=${{transform:An(Y(t,$))}}
          >${h($,g)}</g
        >`);return l`
    <g class="floes"
      >${m((h,$)=>l`<${qe} board=${t} id=${$} degrees=${a[$]} />`)}</g
    >
    <g>
      ${i.map(h=>{let{seat:$,hex:g,index:y}=h,b=i.filter(x=>x.hex===g),_=tu(t,e,g,b.indexOf(h),b.length),v=(c==null?void 0:c[c.length-1])===g?c.slice(1,-1).map(x=>Y(t,x)):[];return l`<${eu}
          key=${`${$} ${y}`}
          colour=${n[$]}
          ...${{hex:g,spot:_,way:v}}
        />`})}
    </g>
    <g>${m(f)}</g>
    <g>
      ${Object.keys(e.items).filter(h=>!(h in e.floes)).map(h=>l`<g key=${h} style=${{transform:An(Y(t,h))}}
              >${f(h)}</g
            >`)}
    </g>
  `}function dt({items:t,crowded:e=!1}){let{bear:n=0}=t,o=["rope","fish"].filter(r=>t[r]),s=e||n>0;return l`
    ${Array.from({length:n},(r,a)=>{let i=e||n>1?.75:1,[c,f]=e?[14+a*4,-20+a*17]:[(a-(n-1)/2)*16,-7+(a-(n-1)/2)*17];return l`<use
        key=${a}
        class="bear arriving"
        href="#bear"
        transform="translate(${c} ${f}) scale(${i})"
      />`})}
    ${o.map((r,a)=>{let i=(a-(o.length-1)/2)*(s?27:31);return l`
        <g
          key=${r}
          class="arriving"
          transform="translate(${i} ${s?23:0}) scale(${s?.8:1.05})"
        >
          <use href="#${r}" />
          ${t[r]!==1&&l`<g class="count"><circle cx="10" cy="-10" r="9" /><text x="10" y="-5">${t[r]}</text></g>`}
        </g>
      `})}
  `}function eu({colour:t,hex:e,spot:n,way:o}){let s=P(null),r=`${An(n)} scale(${n.size})`,a=P({hex:e,transform:r});return ve(()=>{var d;let i=a.current;if(a.current={hex:e,transform:r},i.transform===r||Zc.matches)return;let c=i.hex===e?[]:o.map(m=>`${An(m)} scale(1)`),f={duration:450+c.length*Qc,easing:"ease-in-out"};(d=s.current)==null||d.animate({transform:[i.transform,...c,r]},f)},[r]),l`<g ref=${s} class="explorer" data-at=${e} style=${{transform:r}}
    ><use class="arriving" href="#explorer-${t}"
  /></g>`}function tu(t,e,n,o,s){var p;let{x:r,y:a}=Y(t,n),{rope:i,fish:c,bear:f}=(p=e.items[n])!=null?p:{},d=["station","camp"].includes(t.hexes[n].kind),m=(o-(s-1)/2)*Math.min(32,60/Math.max(s-1,1));return{x:r+(f?m*.7-15:m),y:a+(d?13:i||c?-6:2),size:s>2?.85:s>1||f?1.05:1.15}}function Ra({board:t}){let e=Object.entries(t.hexes).flatMap(([n,o])=>Ha(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>iu(t,n,s,r))));return l`
    <rect ...${se(t)} fill="url(#deep)" />
    <path class="flow" d=${e.join("")} />
  `}function Fa({board:t}){let e=Object.entries(t.hexes),n=e.filter(([,s])=>s.kind!=="sea"&&s.kind!=="island"),o=l`
    ${au(t).map(s=>l`<rect ...${s} />`)}
    ${n.map(([s])=>l`<polygon points=${Fe(46)} transform=${He(Y(t,s))} />`)}
  `;return l`
    <g class="surf">${o}</g>
    <g class="snow">${o}</g>
    ${e.map(([s,r])=>l`<g transform=${He(Y(t,s))}>${nu(s,r)}</g>`)}
    <${ru} board=${t} />
  `}function nu(t,e){switch(e.kind){case"sea":return l`
        <polygon class="water" points=${Fe(50)} />
        ${e.source&&l`<circle class="source" r="33" />`}
        ${Ha(e).map(([n,o],s,r)=>ou(n,o,r.length>1))}
      `;case"island":return su(t);case"cliff":return l`<use
        href="#crag"
        transform="scale(${(ft(t,1)<.5?-1:1)*1.1} ${.95+ft(t,2)*.35})"
      />`;default:return l`
        <polygon class="clearing ${e.kind}" points=${Fe(45)} />
        <use href=${e.kind==="camp"?"#tent":"#hut"} y="-8" />
      `}}function ou(t,e,n){let[o,s]=n?[7,Math.min(7,21/e)]:[10,11],r=n?-19:(e-1)*s/2+o/3,a=Array.from({length:e},(i,c)=>`M${-o} ${r-c*s}l${o} ${-o*.7}l${o} ${o*.7}`);return l`<path
    class="arrows ${n?"fork":""}"
    d=${a.join("")}
    transform="rotate(${Be(t)})"
  />`}function su(t){let e=n=>Re(Array.from({length:12},(o,s)=>ye(Gt,s*30,n*((s%2?1:.88)-ft(t,s+n)*.1))));return l`
    <polygon class="shoal" points=${Fe(49)} />
    <polygon class="rock-side" points=${e(46)} transform="translate(0 3)" />
    <polygon class="rock" points=${e(46)} />
    <polygon class="snowcap" points=${e(33)} transform="translate(-1 -3)" />
  `}function ru({board:t}){let e=se(t),n=Object.keys(t.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:a,y:i}=Y(t,r),[c,f]=[r[0],r.slice(1)],d=c===o||c===s,m=d?u(c===o?"board.west":"board.east"):c;return l`
          ${f==="1"&&l`<text class=${d?"country":"column"} x=${a+(d?Math.sign(a-1)*8:0)} y=${e.y+18}>${m}</text>`}
          ${d&&l`<text class="row" x=${c===o?e.x+9:e.x+e.width-9} y=${i+5}>${f}</text>`}
        `})}
    </g>
  `}function au(t){let{x:e,y:n,width:o,height:s}=se(t),r=50*1.3+50/2-2;return[e,e+o-r].map(a=>({x:a,y:n,width:r,height:s}))}function iu(t,e,n,o){let s=Be(n),r=ye(Y(t,e),s+90,o+ft(e,o)*8-4),a=ye(r,s,-xt*(.2+ft(e,o+1)*.4)),i=ye(r,s+90,7);return`M${Re([a])}Q${Re([i,ye(a,s,xt*.8)])}`}function Ha(t){var e;return Object.entries((e=t.currents)!=null?e:{})}function mt({board:t,game:e,colours:n,latest:o,sight:s=se(t),children:r}){let a=zn(s),i=Ue(()=>l`<${Ra} board=${t} />`,[t]),c=Ue(()=>l`<${Fa} board=${t} />`,[t,oe.language]),f=Ue(()=>l`<${Da} ...${{board:t,game:e,colours:n,latest:o}} />`,[t,e,n]);return l`
    <svg class="sea" viewBox=${a} aria-hidden="true">${i}</svg>
    <svg viewBox=${a} aria-hidden="true">
      <g class="land">${c}</g>
      <g class="pieces">${f}</g>
      <g class="hints">${r}</g>
    </svg>
  `}var zn=({x:t,y:e,width:n,height:o})=>`${t} ${e} ${n} ${o}`;var lu=Fe(48);function qa(t,e){let[n,o]=w(()=>new Map);return T(()=>{var s,r,a;for(let i of(a=(r=(s=e.offers)==null?void 0:s.find(({name:c})=>c==="board"))==null?void 0:r.values)!=null?a:[])t.query({type:"show_board",board:i}).then(c=>{c.type==="board"&&o(f=>new Map(f).set(i,c))})},[e]),n}function Wa({title:t,board:e}){return l`
    <span class="board-choice">
      <svg viewBox=${e&&zn(se(e))} aria-hidden="true">
        ${e&&cu(e)}
      </svg>
      <bdi>${I("board.name",t)}</bdi>${" "}
      <small>${e&&u("board.size",uu(e))}</small>
    </span>
  `}function cu(t){return Object.entries(t.hexes).map(([e,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${He(Y(t,e))}>
        <polygon points=${lu} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${Be(r)})" />`)}
      </g>
    `})}function uu(t){let e=Object.values(t.hexes).map(({x:o})=>o),n=new Set(e).size;return{columns:n,rows:e.length/n}}var fu=[2,3,4];function xo(t,e,n){var g,y,b;let[[o,s],[r,a]]=[w({}),w(n.seats)],i=((g=e.offers)!=null?g:[]).filter(({name:_})=>_!==n.without),c=Ws(i,o),f=qa(t,e),d=(b=(y=f.get(`${c.board}`))==null?void 0:y.most_seats)!=null?b:1/0,m=Math.min(r,d),p=(_,v)=>{var x;return _==="board"?l`<${Wa} title=${v} board=${(x=f.get(`${v}`))==null?void 0:x.board} />`:Gs(_,v)},h=_=>l`<${te}
      legend=${_}
      options=${fu.filter(v=>v<=d).map(v=>[v,v])}
      value=${m}
      onPick=${a}
    />`,$=i.map(({name:_,values:v})=>l`<${te}
        legend=${I("new",_)}
        options=${v.map(x=>[x,p(_,x)])}
        value=${c[_]}
        onPick=${x=>s({...o,[_]:x})}
      />`);return{seats:m,chosen:c,askSeats:h,questions:$}}function Ws(t,e){return Object.fromEntries(t.map(({name:n,values:o})=>{let s=o.find(r=>JSON.stringify(r)===JSON.stringify(e[n]));return[n,s===void 0?o[0]:s]}))}function Gs(t,e){return t==="board"?I("board.name",`${e}`):!e||typeof e!="object"?I(`new.${t}`,`${e!=null?e:"none"}`):`${e.seconds/60}`}var du=[1,2,3,4,5],mu=[0,15,20,30,45],hu=6*3600;function Ga({client:t,state:{server:e,lobbyEdition:n}}){return l`<${fe} title=${u("lobby.events")}>
    <${jt} ...${{client:t,edition:n}} title=${u("event.current")} />
    ${e&&l`<${$u} ...${{client:t,server:e}} />`}
    <${jt} ...${{client:t,edition:n}} title=${u("event.past")} finished />
  <//>`}function jt({client:t,edition:e,title:n,finished:o=!1,tonight:s,most:r}){let[a,i]=w(void 0),c=de(t,{type:"list_events",finished:o,before:a},e);if((c==null?void 0:c.type)!=="events")return null;let f=c.events.filter(({idle_seconds:m})=>!s||m<hu).slice(0,r);if(f.length===0)return null;let d=()=>i(f[f.length-1].number);return l`<section class="card tables">
    <h2>${n}</h2>
    <ul>
      ${f.map(m=>l`<${pu} key=${m.code} event=${m} />`)}
    </ul>
    ${!r&&c.more&&l`<button class="plain" onClick=${d}>${u("lobby.more")}</button>`}
  </section>`}function pu({event:{code:t,name:e,status:n,entrants:o,time:s}}){let r=n==="finished"?ct(s):u(`event.${n}`);return l`<li>
    <a href=${ge(t)} onClick=${M}>
      <span class="names"
        ><bdi><b>${e}</b></bdi
        ><span class="quiet">${r} · ${u("event.entrants",{count:o})}</span></span
      >
      <span class="verb">${u(n==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function $u({client:t,server:e}){let[[n,o],[s,r]]=[w(""),w(3)],[a,i]=w(0),[c,f]=Oe(ge),d=xo(t,e,{seats:4,without:"starter"});async function m(){var g;let p=(g=t.identity.me)==null?void 0:g.token,h=p!=null?p:xe(),$=await t.tell({type:"create_event",name:n.trim()||u("lobby.events"),round_seconds:a*60||void 0,token:h,rounds:s,seats:d.seats,options:d.chosen});return $.type!=="event_made"?null:(p||Te($.event,h),$.event)}return l`
    <${he} class="card" onSend=${()=>f(m)}>
      <h2>${u("event.new")}</h2>
      <p class="quiet">${u("event.new.about")}</p>
      <label class="field">
        ${u("event.new.name")}
        <input
          value=${n}
          onInput=${ee(o)}
          placeholder=${u("lobby.events")}
          maxlength="60"
        />
      </label>
      <${te}
        legend=${u("event.new.rounds")}
        options=${du.map(p=>[p,p])}
        value=${s}
        onPick=${r}
      />
      ${d.askSeats(u("event.new.seats"))}
      <${te}
        legend=${u("event.new.minutes")}
        options=${mu.map(p=>[p,p||u("event.new.unlimited")])}
        value=${a}
        onPick=${i}
      />
      <details>
        <summary>${u("event.new.options")}</summary>
        <div class="stack">${d.questions}</div>
      </details>
      <button class="primary" disabled=${c||!t.connected}>
        ${u("event.new.create")}
      </button>
    <//>
  `}var gu=["name","opponent","month","board"];function ja({client:t,route:e}){let n=Object.fromEntries(gu.map(m=>[m,e.get(m)||void 0])),o=e.has("everything"),{first:s,games:r,more:a}=Ft(t,{type:"list_games",...n,everything:o}),i=de(t,{type:"list_players"});function c(m,p){let h=new URLSearchParams(e);p?h.set(m,p):h.delete(m),Ea(`?${h}`)}let f=m=>{var p;return l`<label class="field"
      >${u(`club.${m==="name"?"player":m}`)}<input
        list="players"
        maxlength="24"
        placeholder=${u("club.anybody")}
        value=${(p=n[m])!=null?p:""}
        onInput=${ee(h=>c(m,h))}
    /></label>`},d=(m,p=[],h)=>{var $;return l`<label class="field"
      >${u(`club.${m}`)}<select
        value=${($=n[m])!=null?$:""}
        onChange=${ee(g=>c(m,g))}
      >
        <option value="">${u("club.any")}</option>
        ${p.map(g=>l`<option value=${g}>${h(g)}</option>`)}
      </select></label
    >`};return l`
    <${fe} title=${u("lobby.history")}>
      <section class="card filters" role="search">
        ${f("name")}${f("opponent")}
        ${d("month",s==null?void 0:s.months,m=>ct(`${m}-15T12:00`,{year:"numeric",month:"long"}))}
        ${d("board",s==null?void 0:s.boards,m=>I("board.name",m))}
        <label class="tick">
          <input
            type="checkbox"
            checked=${o}
            onChange=${()=>c("everything",o?"":"1")}
          />${u("club.everything")}
        </label>
        <datalist id="players">
          ${(i==null?void 0:i.type)==="players"&&i.players.map(m=>l`<option value=${m.name}>${En(m)}</option>`)}
        </datalist>
      </section>
      <section class="card">
        <p class="unseen" role="status">${s&&u("club.found",{count:r.length})}</p>
        ${s&&l`<${Wt} ...${{games:r,more:a}} />`}
      </section>
      <${jt} client=${t} title=${u("event.past")} finished />
    <//>
  `}function Ya({client:t}){let e=de(t,{type:"list_players"}),n=(e==null?void 0:e.type)==="players"?e.players.filter(({banned:i})=>!i):[],o=n.filter(({games:i,level:c})=>i>0||c),s=o.filter(({level:i})=>!i),r=n.filter(i=>!o.includes(i)),a=o.map(i=>{var c;return l`
      <tr
        class=${L({yardstick:i.level,own:i.number===((c=t.identity.me)==null?void 0:c.number)})}
      >
        <td>${s.indexOf(i)+1||""}</td>
        <th scope="row"><${Qe} player=${i} /></th>
        <td><${qt} player=${i} /></td>
        <td>${i.games}</td>
      </tr>
    `});return l`
    <${fe} title=${u("lobby.ratings")}>
      <section class="card">
        <table class="leaderboard">
          <thead>
            <tr>
              ${["rank","player","rating","games"].map(i=>l`<th scope="col">${u(`club.${i}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${a}
          </tbody>
        </table>
        <p class="quiet">${u("club.how")}</p>
      </section>
      ${r.length>0&&l`<section class="card">
          <h2>${u("club.unranked")}</h2>
          <p class="actions">${r.map(i=>l`<${Qe} player=${i} />`)}</p>
        </section>`}
    <//>
  `}var St=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(St||{}),yu=[0,1],Va=[1,0],Ja=[2,3],Xa=[3,2],bu={L:yu,M:Va,Q:Ja,H:Xa},wu=/^\d*$/,_u=/^[A-Z0-9 $%*+./:-]*$/,js="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Js=1,Xs=40,Ka=3,vu=3,So=40,ku=10,Qa=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Za=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Ys=class{constructor(e,n,o,s){if(this.version=e,this.ecc=n,e<Js||e>Xs)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let r=Array.from({length:this.size}).fill(!1);for(let i=0;i<this.size;i++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(o);if(this.drawCodewords(a),s===-1){let i=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let f=this.getPenaltyScore();f<i&&(s=c,i=f),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(e,n){return e>=0&&e<this.size&&n>=0&&n<this.size&&this.modules[n][e]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,St.Timing),this.setFunctionModule(o,6,o%2===0,St.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),n=e.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(e[o],e[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let n=this.ecc[1]<<3|e,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Ze(s,r));this.setFunctionModule(8,7,Ze(s,6)),this.setFunctionModule(8,8,Ze(s,7)),this.setFunctionModule(7,8,Ze(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Ze(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Ze(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Ze(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let o=0;o<12;o++)e=e<<1^(e>>>11)*7973;let n=this.version<<12|e;for(let o=0;o<18;o++){let s=Ze(n,o),r=this.size-11+o%3,a=Math.floor(o/3);this.setFunctionModule(r,a,s),this.setFunctionModule(a,r,s)}}drawFinderPattern(e,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),a=e+s,i=n+o;a>=0&&a<this.size&&i>=0&&i<this.size&&this.setFunctionModule(a,i,r!==2&&r!==4,St.Position)}}drawAlignmentPattern(e,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(e+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,St.Alignment)}setFunctionModule(e,n,o,s=St.Function){this.modules[n][e]=o,this.types[n][e]=s}addEccAndInterleave(e){let n=this.version,o=this.ecc;if(e.length!==To(n,o))throw new RangeError("Invalid argument");let s=Za[o[0]][n],r=Qa[o[0]][n],a=Math.floor(Ks(n)/8),i=s-a%s,c=Math.floor(a/s),f=[],d=Cu(r);for(let p=0,h=0;p<s;p++){let $=e.slice(h,h+c-r+(p<i?0:1));h+=$.length;let g=Pu($,d);p<i&&$.push(0),f.push($.concat(g))}let m=[];for(let p=0;p<f[0].length;p++)f.forEach((h,$)=>{(p!==c-r||$>=i)&&m.push(h[p])});return m}drawCodewords(e){if(e.length!==Math.floor(Ks(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let a=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][a]&&n<e.length*8&&(this.modules[c][a]=Ze(e[n>>>3],7-(n&7)),n++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(e){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let e=0;for(let r=0;r<this.size;r++){let a=!1,i=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[r][f]===a?(i++,i===5?e+=Ka:i>5&&e++):(this.finderPenaltyAddHistory(i,c),a||(e+=this.finderPenaltyCountPatterns(c)*So),a=this.modules[r][f],i=1);e+=this.finderPenaltyTerminateAndCount(a,i,c)*So}for(let r=0;r<this.size;r++){let a=!1,i=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[f][r]===a?(i++,i===5?e+=Ka:i>5&&e++):(this.finderPenaltyAddHistory(i,c),a||(e+=this.finderPenaltyCountPatterns(c)*So),a=this.modules[f][r],i=1);e+=this.finderPenaltyTerminateAndCount(a,i,c)*So}for(let r=0;r<this.size-1;r++)for(let a=0;a<this.size-1;a++){let i=this.modules[r][a];i===this.modules[r][a+1]&&i===this.modules[r+1][a]&&i===this.modules[r+1][a+1]&&(e+=vu)}let n=0;for(let r of this.modules)n=r.reduce((a,i)=>a+(i?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return e+=s*ku,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,o=[6];for(let s=this.size-7;o.length<e;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(e){let n=e[1],o=n>0&&e[2]===n&&e[3]===n*3&&e[4]===n&&e[5]===n;return(o&&e[0]>=n*4&&e[6]>=n?1:0)+(o&&e[6]>=n*4&&e[0]>=n?1:0)}finderPenaltyTerminateAndCount(e,n,o){return e&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(e,n){n[0]===0&&(e+=this.size),n.pop(),n.unshift(e)}};function et(t,e,n){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let o=e-1;o>=0;o--)n.push(t>>>o&1)}function Ze(t,e){return(t>>>e&1)!==0}var Mn=class{constructor(e,n,o){if(this.mode=e,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},xu=[1,10,12,14],Su=[2,9,11,13],Tu=[4,8,16,16];function ei(t,e){return t[Math.floor((e+7)/17)+1]}function ti(t){let e=[];for(let n of t)et(n,8,e);return new Mn(Tu,t.length,e)}function Eu(t){if(!ni(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let n=0;n<t.length;){let o=Math.min(t.length-n,3);et(Number.parseInt(t.substring(n,n+o),10),o*3+1,e),n+=o}return new Mn(xu,t.length,e)}function Au(t){if(!oi(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],n;for(n=0;n+2<=t.length;n+=2){let o=js.indexOf(t.charAt(n))*45;o+=js.indexOf(t.charAt(n+1)),et(o,11,e)}return n<t.length&&et(js.indexOf(t.charAt(n)),6,e),new Mn(Su,t.length,e)}function zu(t){return t===""?[]:ni(t)?[Eu(t)]:oi(t)?[Au(t)]:[ti(Iu(t))]}function ni(t){return wu.test(t)}function oi(t){return _u.test(t)}function Mu(t,e){let n=0;for(let o of t){let s=ei(o.mode,e);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function Iu(t){t=encodeURI(t);let e=[];for(let n=0;n<t.length;n++)t.charAt(n)!=="%"?e.push(t.charCodeAt(n)):(e.push(Number.parseInt(t.substring(n+1,n+3),16)),n+=2);return e}function Ks(t){if(t<Js||t>Xs)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let n=Math.floor(t/7)+2;e-=(25*n-10)*n-55,t>=7&&(e-=36)}return e}function To(t,e){return Math.floor(Ks(t)/8)-Qa[e[0]][t]*Za[e[0]][t]}function Cu(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let o=0;o<t-1;o++)e.push(0);e.push(1);let n=1;for(let o=0;o<t;o++){for(let s=0;s<e.length;s++)e[s]=Vs(e[s],n),s+1<e.length&&(e[s]^=e[s+1]);n=Vs(n,2)}return e}function Pu(t,e){let n=e.map(o=>0);for(let o of t){let s=o^n.shift();n.push(0),e.forEach((r,a)=>n[a]^=Vs(r,s))}return n}function Vs(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(e>>>o&1)*t;return n}function Ou(t,e,n=1,o=40,s=-1,r=!0){if(!(Js<=n&&n<=o&&o<=Xs)||s<-1||s>7)throw new RangeError("Invalid value");let a,i;for(a=n;;a++){let m=To(a,e)*8,p=Mu(t,a);if(p<=m){i=p;break}if(a>=o)throw new RangeError("Data too long")}for(let m of[Va,Ja,Xa])r&&i<=To(a,m)*8&&(e=m);let c=[];for(let m of t){et(m.mode[0],4,c),et(m.numChars,ei(m.mode,a),c);for(let p of m.getData())c.push(p)}let f=To(a,e)*8;et(0,Math.min(4,f-c.length),c),et(0,(8-c.length%8)%8,c);for(let m=236;c.length<f;m^=253)et(m,8,c);let d=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((m,p)=>d[p>>>3]|=m<<7-(p&7)),new Ys(a,e,d,s)}function si(t,e){var m;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:a=-1,border:i=1}=e||{},c=typeof t=="string"?zu(t):Array.isArray(t)?[ti(t)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let f=Ou(c,bu[n],s,r,a,o),d=Bu({version:f.version,maskPattern:f.mask,size:f.size,data:f.modules,types:f.types},i);return e!=null&&e.invert&&(d.data=d.data.map(p=>p.map(h=>!h))),(m=e==null?void 0:e.onEncoded)==null||m.call(e,d),d}function Bu(t,e=1){if(!e)return t;let{size:n}=t,o=n+e*2;t.size=o,t.data.forEach(r=>{for(let a=0;a<e;a++)r.unshift(!1),r.push(!1)});for(let r=0;r<e;r++)t.data.unshift(Array.from({length:o},a=>!1)),t.data.push(Array.from({length:o},a=>!1));let s=St.Border;t.types.forEach(r=>{for(let a=0;a<e;a++)r.unshift(s),r.push(s)});for(let r=0;r<e;r++)t.types.unshift(Array.from({length:o},a=>s)),t.types.push(Array.from({length:o},a=>s));return t}function We({label:t,link:e}){return l`<div class="invitation">
    <${Qs} link=${e} /><${In} ...${{label:t,link:e}} />
  </div>`}function In({label:t,link:e}){let n=P(null),[o,s]=w(!1);function r(){var a;(a=n.current)==null||a.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${t}<input ref=${n} readonly value=${e} /></label>
      <button onClick=${r}>${u(o?"common.copied":"common.copy")}</button>
    </div>
  `}function Qs({link:t}){let{size:e,data:n}=Ue(()=>si(t,{ecc:"M",border:3}),[t]),o=n.flatMap((s,r)=>s.map((a,i)=>a?`M${i} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${e} ${e}" role="img" aria-label=${u("common.qr")}>
      <path d=${o.join("")} />
    </svg>
  `}function Tt({label:t=u("name.label"),name:e,onName:n}){return l`
    <label class="field">
      ${t}
      <input
        value=${e}
        onInput=${ee(n)}
        placeholder=${u("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var Yt=t=>t.trim()||u("name.default"),be=(t,e)=>t.sitting(e,u("name.default"));function Se({label:t,name:e,action:n,primary:o,needed:s=!o,onName:r}){let[a,i]=w(e);return l`
    <${he} class="with-button" onSend=${()=>r(a)}>
      <${Tt} ...${{label:t,name:a}} onName=${i} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}var Lu=24;function Kt({client:t,among:e}){let[n,o]=w(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${u(e?"return.seat":"return.before")}
    </button>
    ${n&&l`<${Ce} title=${u("return.pick")} onClose=${s}><${Nu} ...${{client:t,among:e,close:s}} /><//>`}
  `}function Nu({client:t,among:e,close:n}){let[o,s]=w(""),r=de(t,{type:"list_players"}),a=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:f})=>{var d;return!c&&((d=e==null?void 0:e.includes(f))!=null?d:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,f)=>c.localeCompare(f)),i=c=>()=>(n(),be(t,c));return l`
    ${!e&&l`<${Tt} name=${o} onName=${s} />`}
    <div class="actions">
      ${a.slice(0,Lu).map(c=>l`<button key=${c} onClick=${i(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&a.length===0&&u("return.nobody")}</p>
  `}function re({label:t,question:e,onConfirm:n,step:o}){let[s,r]=w(!1),a=P(null);if(ve(()=>{var c;return(c=a.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${t}</button>`;let i=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${e}>
      <span>${e}</span>
      <button ref=${a} onClick=${()=>r(!1)}>${u("common.no")}</button>
      <button class="grave" onClick=${i}>${u("common.yes")}</button>
    </span>
  `}function ri(t,e,n,o,s){var m;let{kind:r,label:a,currents:i={},source:c}=t.hexes[o],f=e.floes[o],d=[...s.map(({kind:p,cost:h={}})=>u(`way.${p}`,{cost:Ge(h)||u("hex.free")})),f?Cn(t,f):a?I("island",a):u(`hex.${r}`),...e.explorers.flatMap((p,h)=>p.filter($=>$===o).map(()=>u("hex.explorer",{name:E(n[h])}))),Ge((m=e.items[o])!=null?m:{}),...Object.entries(i).map(([p,h])=>u("hex.current",{side:u(`side.${p}`),count:h})),c?u("hex.source"):""];return`${o}: ${d.filter(Boolean).join(u("list.clause"))}`}function Cn(t,{id:e,turned:n}){let o=r=>u(`side.${ut[(ut.indexOf(r)+n)%ut.length]}`),s=t.floes[e].map(o);return s.length?u("hex.jagged",{sides:$e(s)}):u("hex.smooth")}function ai(t){let{tolls:e,airlift:n,exposed:o}=t!=null?t:{},s=Object.values(e!=null?e:{}).reduce((r,a)=>r+a,0);return[e&&u("warning.toll",{count:s,places:$e(Object.keys(e))}),n?u("warning.airlift"):o&&u("warning.exposed",{places:$e(o)})].filter(Boolean).join(" ")}function Ge(t){return $e(Object.entries(t).map(([e,n])=>u(`count.${e}`,{count:n})))}var Uu=["floe","card","draw","end"],Du=24,Et=({kind:t=""})=>!Uu.includes(t);function ii(t,{kind:e,at:n,to:o,side:s,spin:r,item:a,cost:i},c){var m;let f=(m=r!=null?r:a)!=null?m:s&&!o?"off":void 0,d=u([t,e,f!=null?f:[]].flat().join("."),{at:n,to:o,...c});return i?u("step.paying",{step:d,cost:Ge(i)}):d}var Eo=t=>ii("step",t);function Ao(t,e,n){var s;let o=n?Cn(t,{id:n,turned:(s=e.turned)!=null?s:0}):"";return ii("advise",e,{floe:o})}function zo({origin:t,seats:e},{seat:n=0},o){return E((t&&o<=t.step_count?t.seats:e)[n])}function li(t,{kind:e,who:n}){let o=I("news",e)===e?"":u(`news.${e}`,{name:n&&E(n)});return e==="starts"&&t.votes?`${Zs(t)} ${o}`:o}function Zs({seats:t,votes:e=[]}){let n=t.flatMap((o,s)=>o.level?[]:`${E(o)} ${e[s]}`);return e.some(Boolean)?u("vote.tally",{votes:$e(n)}):u("vote.none")}function Mo({result:t,seats:e}){let{reason:n="",winner:o}=t!=null?t:{};if(n==="unfinished"||n==="closed")return[u(`result.${n}`),""];let s=e.flatMap(r=>r.out?u(`news.${r.out}`,{name:E(r)}):[]);return[o===void 0?u("prompt.drawn"):u("prompt.won",{name:E(e[o])}),n==="last_seat"&&s.join(" ")||I("result",n)]}function ci(t,e){var a;let n=t.slice(-Du).reverse(),o=(a=n.find(Et))==null?void 0:a.seat,s=({seat:i})=>e===void 0?(i!=null?i:o)!==o:i===e,r=n.findIndex(s);return t.length-(r<0?n.length:r)}function Vt({unrated:t,rated:e=[],seats:n}){if(t)return I("unrated",t);let o=n.filter((s,r)=>s.name&&!e.includes(r));return o.length>0?u("rated.except",{names:$e(o.map(E))}):u("rated.all")}function Io(t){return[Ru,Fu,Hu,qu,Wu,Gu,ju,Ku,Yu].map(e=>e(t))}var ht=(t,...e)=>l`<div class="offer"><span>${t}</span>${e}</div>`,U=(t,e,n)=>e&&l`<button key=${t} onClick=${()=>e(n)}>${u(t)}</button>`,we=(t,e)=>e&&l`<${re}
    key=${t}
    label=${u(t)}
    question=${u(`${t}.sure`)}
    onConfirm=${()=>e()}
  />`;function Ru({client:t,table:{view:e,role:n}}){let o=e.seats.filter(a=>a.offers_draw);if(o.length===0)return null;let s=n.seats.some(a=>e.seats[a].offers_draw),r=t.may("offer_draw");return ht(u("offer.draw",{names:$e(o.map(E))}),!s&&we("offer.accept",r),U(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function Fu({client:t,table:{view:e}}){var o;let n=U("menu.resume",t.may("pause"),{paused:!1});return((o=e.clocks)==null?void 0:o.paused)&&ht(u("offer.paused"),n)}function Hu({client:t,table:{view:e}}){var r,a,i;let n=(i=(a=(r=e.game)==null?void 0:r.decision)==null?void 0:a.seat)!=null?i:-1,o=t.may("lend",n);if(!o)return null;let s=e.clocks&&e.seats[n].awaited?"offer.awaited":"offer.away";return ht(u(s,{name:E(e.seats[n])}),U("menu.lend",o))}function qu({client:t,table:{view:e}}){return e.seats.map((n,o)=>{let[s,r]=[t.may("admit",o),t.may("withdraw",o)];if(r)return ht(u("notice.asking"),U("offer.withdraw",r));let a=u("offer.asked",{name:n.asked_by,bot:E(n)}),i=[we("offer.admit",s),U("offer.decline",s,{agree:!1})];return s&&ht(a,i)})}function Wu({table:{role:t}}){return t.notice&&t.notice!=="asking"&&ht(I("notice",t.notice))}function Gu({table:{view:t,steps:e}}){return t.votes&&e.filter(({kind:o})=>o==="end").length<t.seats.length&&ht(Zs(t))}function ju({table:{view:t,role:e,steps:n}}){let o=n.some(({kind:r,seat:a=-1})=>r==="end"&&e.seats.includes(a)),s=e.seats.some(r=>t.seats[r].player);return t.game&&t.unrated&&s&&!o&&l`<small class="quiet">${Vt(t)}</small>`}function Yu({client:t,table:{view:e,role:n},watching:o}){let s=e.seats.flatMap(({player:a})=>a!=null?a:[]);return!(o||t.identity.me||n.seats.length>0||e.result)&&s.length>0&&l`<${Kt} key="back" ...${{client:t,among:s}} />`}function Ku({client:t,table:{view:e,role:n},watching:o}){let s=e.seats.findIndex(({level:a},i)=>{var c;return a&&((c=t.may("join",i))!=null?c:t.may("ask",i))}),r=e.seats.some(({kind:a})=>a==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:ht(u("offer.bot_seat",{name:E(e.seats[s])}),l`<${er} ...${{client:t,seat:s}} />`)}function er({client:t,seat:e}){var d;let[n,o]=w(!1),s=t.may("join",e),[r,a]=s?[s,"menu.take_seat"]:[t.may("ask",e),"menu.ask_seat"],i=!!((d=t.state.table)!=null&&d.role.seats.length);async function c(m){let p=await be(t,m);p&&(r==null||r(p))}let f=()=>t.identity.me&&!i?c(""):o(!0);return!r||!n?U(a,r&&f):l`<${Se} name=${i?"":ue()} action=${u(a)} onName=${c} />`}function ui({identity:t}){let{name:e,claim:n,denied:o}=t.state.proof,[s,r]=w(void 0),a=async f=>(r(void 0),r(await t.prove(f))),i=()=>t.giveUp(),c=s?R(s):o&&u("return.denied");return l`
    <${Ce} title=${u("return.title",{name:e})} onClose=${i}>
      <p>${u("return.taken",{name:e})}</p>
      <${tr} label=${u("account.pin")} action=${u("door.enter")} onPin=${a} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${u("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button disabled=${!!n} onClick=${()=>a()}>${u("return.ask_host")}</button>
        <button onClick=${i}>${u("return.other")}</button>
      </div>
    <//>
  `}function tr({label:t,action:e,onPin:n}){let[o,s]=w("");return l`
    <${he} class="with-button" onSend=${()=>(n(o),s(""))}>
      <label class="field"
        >${t}<input
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${o}
          onInput=${ee(s)}
      /></label>
      <button disabled=${!o}>${e}</button>
    <//>
  `}function fi({client:t,own:e}){let{identity:n}=t,{token:o,name:s,has_pin:r}=e,[a,i]=w(!1),c=n.state.players.filter(m=>m!==e),f=async m=>i((await t.tell({type:"set_pin",token:o,pin:m})).type==="you"),d=m=>()=>n.leave(e,m).then(()=>Ee("./"));return l`
    <section class="card">
      <h2>${u("account.title")}</h2>
      <${Se}
        key=${s}
        name=${s}
        action=${u("menu.rename")}
        onName=${m=>t.tell({type:"rename_player",token:o,name:m})}
      />
      <${tr}
        label=${u(r?"account.new_pin":"account.pin")}
        action=${u("common.save")}
        onPin=${f}
      />
      <p class="quiet" role="status">
        ${a&&r?u("account.pin_saved"):u(r?"account.has_pin":"account.why_pin")}
      </p>
      <div class="actions">
        <${nr} ...${{client:t,token:o}} />
        ${e!==n.me&&U("account.switch",()=>n.switchTo(e))}
        ${r&&we("account.drop_pin",()=>f())}
        ${we("account.sign_out",d("sign_out"))}${we("account.erase",d("erase"))}
      </div>
      ${c.length>0&&l`<p class="actions"><span class="quiet">${u("account.others")}</span>${c.map(m=>l`<${Qe} player=${m} />`)}</p>`}
    </section>
  `}function nr({client:t,token:e,link:n="./"}){let[o,s]=w(""),{server:r}=t.state;async function a(){let i=await t.tell({type:"invite",token:e});i.type==="invitation"&&s(i.invitation)}return[U(n==="./"?"account.add_device":"menu.move_seat",a),o&&r&&l`<${We}
        label=${u("account.device_link")}
        link=${me(r,`${n}#player=${o}`)}
      />`]}var[Pn,Co,di,or,sr]=[300,90,32,8,16];function mi({client:t,number:e}){let n=t.identity.state.players.find(f=>f.number===e),o=de(t,{type:"show_player",player:e},n==null?void 0:n.name),{first:s,games:r,more:a}=Ft(t,{type:"list_games",player:e},n==null?void 0:n.name);if((o==null?void 0:o.type)!=="profile"){let f=(o==null?void 0:o.type)==="refused"?R(o):u("link.connecting");return l`<${fe} title=${u("club.player")}><p class="card">${f}</p><//>`}let{player:i,ratings:c}=o;return l`
    <${fe} title=${En(i)}>
      <section class="card">
        <p class="standing">
          ${i.games>0&&l`<${qt} player=${i} />`}
          <span class="quiet"
            >${u(i.games>0?"club.rated_games":"club.no_rating",{count:i.games})}</span
          >
        </p>
        ${c.length>0&&l`<${Vu} ratings=${c} />`}
      </section>
      ${o.rivals.length>0&&l`<${Ju} ...${o} />`}
      ${n&&l`<${fi} ...${{client:t,own:n}} />`}
      <section class="card">
        <h2>${u("club.games")}</h2>
        ${s&&l`<${Wt} ...${{games:r,more:a}} />`}
      </section>
    <//>
  `}function Vu({ratings:t}){let e=t.map(({rating:d})=>d),[n,o]=[Math.floor(Math.min(...e)/50-.1)*50,Math.ceil(Math.max(...e)/50+.1)*50],s=t.length-1,r=d=>s?d/s*Pn:Pn/2,a=d=>(o-d)/(o-n)*Co,[i,c]=[ct(t[0].time),ct(t[s].time)],f=u("club.chart",{from:i,to:c,first:e[0],last:e[s],best:Math.max(...e)});return l`
    <svg
      class="chart ratings"
      viewBox="${-di} ${-or} ${Pn+di+or} ${Co+or+sr}"
      role="img"
      aria-label=${f}
    >
      ${[n,(n+o)/2,o].map(d=>l`<path class="level" d="M0 ${a(d)}H${Pn}" /><text x="-6" y=${a(d)+3}>${d}</text>`)}
      <polyline points=${e.map((d,m)=>`${r(m)},${a(d)}`).join(" ")} />
      <circle cx=${r(s)} cy=${a(e[s])} r="3" />
      <text class="first" y=${Co+sr-3}>${i}</text>
      <text x=${Pn} y=${Co+sr-3}>${c}</text>
    </svg>
  `}function Ju({player:t,rivals:e}){let n=o=>`?history&${new URLSearchParams({name:t.name,opponent:o})}`;return l`
    <section class="card">
      <table>
        <thead>
          <tr>
            ${["opponent","ahead","behind","tied","games"].map(o=>l`<th scope="col">${u(`club.${o}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${e.map(({rival:o,ahead:s,behind:r,tied:a})=>l`
              <tr>
                <th scope="row"><${Qe} player=${o} /></th>
                <td>${s}</td>
                <td>${r}</td>
                <td>${a}</td>
                <td>
                  <a class="player-link" href=${n(o.name)} onClick=${M}
                    >${s+r+a}</a
                  >
                </td>
              </tr>
            `)}
        </tbody>
      </table>
    </section>
  `}async function Po(t,e,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(t,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:e};return Object.assign(document.createElement("a"),r).click(),!0}function Oo({href:t,name:e,label:n}){async function o(s){let r=C("password");r&&(s.preventDefault(),await Po(t,e,r)||open(t))}return l`<a class="button" download=${e} ...${{href:t,onClick:o}}>${n}</a>`}var Xu=8e3,Qu=12*36e5;function At(t,e){return T(()=>e?t.events.want(e):void 0,[e]),e?t.events.followed[e]:void 0}function hi(t,e){var a;let n=At(t,e.has("tv")?null:C("event")),o=n==null?void 0:n.role.table;T(()=>{!o||C("called","sessionStorage")===o||(N("called",o,"sessionStorage"),(Sn(e)!==o||e.has("watch"))&&Ee(H(o)))},[o]);let s=(a=n==null?void 0:n.view)==null?void 0:a.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>Qu;T(()=>{r&&N("event","")},[r])}function pi(t){let{code:e="",event:n,result:o}=t!=null?t:{},s=P(!1);t&&!o&&(s.current=!0),T(()=>{let r=C("called","sessionStorage")===e&&C("left","sessionStorage")!==e;if(!o||!n||n!==C("event")||!(r||s.current))return;let a=setTimeout(()=>Ee(ge(n)),Xu),i=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(a)};for(let c of["click","input"])addEventListener(c,i);return()=>{r&&N("left",e,"sessionStorage"),clearTimeout(a);for(let c of["click","input"])removeEventListener(c,i)}},[!!o])}var $i=(t,e)=>(n,o)=>t.tell({type:n,event:e,...t.events.tokens(e),...o});function gi({server:t,view:e,may:n,act:o}){let{code:s,rounds:r,final:a,played:i,status:c,draft:f}=e,d=i.length+1,m=c!=="finished"&&!n("end_table"),p=(g,y,b)=>l`<button onClick=${()=>o(y,b)}>${g}</button>`,h=(g,y)=>n(y)&&l`<${re}
      label=${u(g)}
      question=${u(`${g}.sure`)}
      onConfirm=${()=>o(y)}
    />`,[$]=ke(s);return l`
    <section class="card">
      <h2>${u("event.organiser")}</h2>
      ${m&&l`<button
          class="primary"
          disabled=${!n("start_round")}
          onClick=${()=>o("start_round",{round:d})}
        >
          ${d>r?u("event.start.final"):u("event.start",{round:d})}
        </button>`}
      ${m&&f.length===0&&l`<p class="quiet">${u("event.start.waiting")}</p>`}
      ${n("replan")&&i.length>0&&l`<div class="actions">
          ${p(u("event.add_round"),"replan",{rounds:r+1,final:a})}
          ${p(u(a?"event.drop_final":"event.add_final"),"replan",{rounds:r,final:!a})}
        </div>`}
      <details>
        <summary>${u("event.more")}</summary>
        <div class="stack">
          ${n("enter_bot")&&l`<div class="actions" role="group" aria-label=${u("event.add_bot")}>
              <span>${u("event.add_bot")}</span>
              ${t.levels.map(g=>p(I("level",g),"enter_bot",{level:g}))}
            </div>`}
          <div class="actions">
            ${h("event.finish","finish_event")}${h("event.delete","delete_event")}
          </div>
          ${$&&l`<${In} label=${u("event.private_link")} link=${me(t,`${ge(s)}#organiser=${$}`)} />`}
        </div>
      </details>
    </section>
  `}function yi({view:t,act:e,entrant:n}){let[o,s]=w(!1),{presence:r="in"}=t.entrants[n],a=E(t.entrants[n]),i=c=>()=>(s(!1),e("set_presence",{entrant:n,presence:c}));return l`
    <${ne} glyph="menu" label=${u("event.set",{name:a})} onClick=${()=>s(!0)} />
    ${o&&l`<${Ce} title=${a} onClose=${()=>s(!1)}>
        <div class="actions">
          ${["in","resting"].map(c=>c!==r&&l`<button onClick=${i(c)}>${u(`event.set.${c}`)}</button>`)}
          ${r!=="left"&&l`<${re} label=${u("event.set.left")} question=${u("event.be.left.sure")} onConfirm=${i("left")} />`}
        </div>
        <p class="quiet">${u("event.set.about")}</p>
      <//>`}
  `}function rr({index:t,...e}){return l`<ol class="pairings">
    ${e.view.played[t].tables.map((n,o)=>l`<${Zu} key=${n} ...${{...e,code:n}} number=${o+1} />`)}
  </ol>`}function Zu({code:t,number:e,...n}){var v;let{view:o,role:s,may:r,act:a}=n,{entrants:i,over:c,places:f,points:d,corrected:m}=o.pairings[t],[p,h]=w(!1),$=()=>h(!1),g=u("event.table",{number:e}),y=c?f?m&&u("event.corrected"):u("event.void"):u("event.is.playing"),b=i.map((x,A)=>A);f&&b.sort((x,A)=>f[x]-f[A]);let _=c?"replay":s.table===t?"to_table":"watch";return l`
    <li class=${L({ours:i.includes((v=s.entrant)!=null?v:-1)})}>
      <h3>${g} ${y&&l`<small class=${c?"":"playing"}>${y}</small>`}</h3>
      <ul>
        ${b.map(x=>l`<li>
              ${f&&l`<strong>${u(`place.${f[x]}`)}</strong>`}
              <${V} name="explorer-${x}" /><bdi>${E(o.entrants[i[x]])}</bdi>
              ${d&&l`<span class="gain">+${d[x]}</span>`}
            </li>`)}
      </ul>
      <div class="actions">
        <a class="button" href=${H(t)} onClick=${M}>${u(`event.${_}`)}</a>
        ${c?r("correct_result")&&l`<button onClick=${()=>h(!0)}>${u("event.correct")}</button>`:r("end_table")&&l`<${re}
                label=${u("event.end_table")}
                question=${u("event.end_table.sure")}
                onConfirm=${()=>a("end_table",{table:t})}
              />`}
      </div>
      ${p&&l`<${Ce} title=${g} onClose=${$}><${ef} ...${{...n,code:t,close:$}} /><//>`}
    </li>
  `}function ef({view:t,act:e,code:n,close:o}){let{entrants:s,places:r}=t.pairings[n],[a,i]=w(r!=null?r:s.map(()=>1)),c=s.map((f,d)=>[d+1,u(`place.${d+1}`)]);return l`
    <${he}
      class="stack"
      onSend=${()=>(o(),e("correct_result",{table:n,places:a}))}
    >
      ${s.map((f,d)=>l`<${te}
            legend=${E(t.entrants[f])}
            name=${`place ${d}`}
            options=${c}
            value=${a[d]}
            onPick=${m=>i(a.map((p,h)=>h===d?m:p))}
          />`)}
      <p class="quiet">${u("event.correct.about")}</p>
      <button class="primary">${u("event.correct.save")}</button>
    <//>
  `}function Bo({view:t,role:e,may:n,act:o,shown:s=t.draft}){let[r,a]=w(null),i=r!==null&&t.draft.flat().includes(r)?r:null;function c(m){a(i===null?m:null),i!==null&&i!==m&&o("swap_seats",{one:i,other:m})}function f(m,p){let h=l`<${V} name="explorer-${p}" /><bdi
        >${E(t.entrants[m])}</bdi
      >`;return l`<li key=${p}>
      ${n("swap_seats")?l`<button aria-pressed=${i===m} onClick=${()=>c(m)}>${h}</button>`:h}
    </li>`}let d=i===null?u("event.swap"):u("event.swap.with",{name:E(t.entrants[i])});return l`
    ${n("swap_seats")&&l`<p class="quiet" role="status">${d}</p>`}
    <ol class="pairings draft">
      ${s.map(m=>{var p;return l`<li class=${L({ours:m.includes((p=e.entrant)!=null?p:-1)})}>
            <h3>${u("event.table",{number:t.draft.indexOf(m)+1})}</h3>
            <ul>
              ${m.map(f)}
            </ul>
          </li>`})}
    </ol>
  `}var tf=30;function Lo({clocks:t,seat:e,now:n}){let o=t.running===e,s=Math.max(t.left[e]-(o?Math.max(n()-t.since,0):0),0),[,r]=w({});T(()=>{if(!o)return;let i=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(i)});let a=Math.ceil(s/1e3);return l`
    <span role="timer" class=${L({clock:!0,running:o,low:a<=tf})}>
      ${`${Math.floor(a/60)}:${`${a%60}`.padStart(2,"0")}`}
    </span>
  `}var ar=({played:t},e)=>t[e].final?u("event.final"):u("event.round",{round:e+1});function No(t){let{status:e,played:n,rounds:o}=t;return e!=="playing"?u(`event.${e}`):n[n.length-1].final?u("event.final"):u(Jt(t).length>0?"event.round_of":"event.after",{round:n.length,total:o})}function Uo({rounds:t,seats:e,final:n,round_seconds:o,start_at:s,status:r}){return[u("event.terms",{rounds:t,seats:e}),o&&u("event.terms.minutes",{minutes:Math.ceil(o/60)}),n&&u("event.terms.final"),s&&r==="open"&&u("event.terms.start_at",{count:s})].filter(Boolean).join(" · ")}var Jt=({pairings:t})=>Object.values(t).filter(({over:e})=>!e);function Do(t,e){let{entrants:n,order:o,played:s,draft:r}=t,a=$=>$e($.map(g=>E(n[g])));if(t.status==="finished"){let $=o.filter(g=>n[g].place===1);return s.length>0?u("event.won",{names:a($)}):u("event.unplayed")}let i=Jt(t).length,c=i>0?u("event.still_playing",{count:i}):"",{entrant:f=-1,table:d}=e!=null?e:{};if(!n[f])return c;if(d)return u("event.your_game");let{presence:m}=n[f];if(m)return I("event.you",m);let p=s.length>0?r.findIndex($=>$.includes(f)):-1;if(p<0)return c||u("event.you.in");let h=r[p].filter($=>$!==f);return u("event.your_next",{number:p+1,names:a(h)})}var nf=["points","wins","opposition"],of=3;function Ro({view:t,own:e,numbers:n=t.order,tool:o}){let s=Jt(t).flatMap(({entrants:c})=>c),r=Object.values(t.pairings).some(({places:c})=>c),a=r?nf:[],i=n.map(c=>{let f=t.entrants[c],d=s.includes(c)?"playing":f.presence;return l`<tr
      key=${c}
      class=${L({own:c===e,absent:f.presence})}
    >
      ${r&&l`<td>${f.place}</td>`}
      <th scope="row">
        <bdi>${E(f)}</bdi>
        ${f.bot&&l` <small>${u("players.bot")}</small>`}
        ${d&&l` <small class=${d} title=${I("event.is",d)}>${I("event.is",d)}</small>`}
      </th>
      ${a.map(m=>{var p;return l`<td class=${m}>${(p=f[m])!=null?p:0}</td>`})}
      ${o&&l`<td class="tool">${o(c)}</td>`}
    </tr>`});return l`
    <table class="standings">
      <thead>
        <tr>
          ${r&&l`<th scope="col">${u("club.rank")}</th>`}
          <th scope="col" class="entrant">${u("event.entrants",{count:t.order.length})}</th>
          ${a.map(c=>l`<th scope="col" class=${c}>${u(`event.${c}`)}</th>`)}
          ${o&&l`<td />`}
        </tr>
      </thead>
      <tbody>
        ${i}
      </tbody>
    </table>
  `}function Fo({view:{order:t,entrants:e}}){let n=t.map(s=>e[s]),o=[...new Set(n.map(({place:s})=>s))].filter(s=>s<=of);return l`<ol class="podium" aria-label=${u("event.podium")}>
    ${o.map(s=>{var a;let r=n.filter(i=>i.place===s);return l`<li class="step-${s}">
        ${r.map(i=>l`<bdi>${E(i)}</bdi>`)}
        <${V} name="explorer-${s-1}" />
        <span class="block"
          ><strong>${u(`place.${s}`)}</strong>
          ${u("event.scored",{count:(a=r[0].points)!=null?a:0})}</span
        >
      </li>`})}
  </ol>`}function Xt({client:t,view:{ends_at:e}}){if(e===void 0)return null;let n=t.now(),o={left:[e-n],since:n,running:0};return l`<${Lo} clocks=${o} seat=${0} now=${()=>t.now()} />`}function bi({client:t,state:{server:e},code:n}){var b;let{view:o,role:s,refused:r}=(b=At(t,n))!=null?b:{};if(!o||!s||!e)return l`<${fe} title=${u("lobby.events")}>
      <section class="card">
        <p>${r?R(r):u("link.connecting")}</p>
        ${r&&l`<a class="button" href="./" onClick=${M}>${u("ending.lobby")}</a>`}
      </section>
    <//>`;let a=_=>{var v;return!!((v=s.may)!=null&&v.includes(_))},i={client:t,server:e,view:o,role:s,may:a,act:$i(t,n)},{played:c,draft:f,status:d}=o,[m,p]=[d==="finished",c.length-1],h=_=>l`<${yi} ...${{...i,entrant:_}} />`,$=c.map((_,v)=>v).filter(_=>m||f.length>0||_<p),g=l`<section class="card">
    ${!m&&l`<${We} label=${u("event.invite")} link=${me(e,ge(n))} />`}
    <div class="actions">
      <a class="button" href="${ge(n)}&tv" target="_blank"
        ><${q} name="screen" />${u("lobby.tv")}</a
      >
      ${c.length>0&&l`<${Oo} href="events/${n}/standings.csv" name="iceflow-${n}.csv" label=${u("event.csv")} />`}
    </div>
  </section>`,y=d==="open"&&a("replan");return l`
    <${fe} title=${o.name}>
      <section class="card event">
        <header>
          <h2>${No(o)}</h2>
          <${Xt} ...${{client:t,view:o}} />
        </header>
        ${m?c.length>0&&l`<${Fo} view=${o} />`:l`<p class="quiet">${Uo(o)}</p>`}
        <${sf} ...${i} />
      </section>
      ${a("delete_event")&&l`<${gi} ...${i} />`} ${y&&g}
      ${o.order.length>0&&l`<section class="card">
          ${c.length>0&&l`<h2>${u("event.standings")}</h2>`}
          <${Ro} view=${o} own=${s.entrant} tool=${a("arrange")&&h} />
          ${c.length>0&&l`<p class="quiet">${u("event.how")}</p>`}
        </section>`}
      ${f.length>0&&(c.length>0||a("swap_seats"))&&l`<section class="card">
          <h2>${u("event.draft")}</h2>
          <${Bo} ...${i} />
        </section>`}
      ${c.length>0&&l`<section class="card">
          ${!$.includes(p)&&l`<h2>${ar(o,p)}</h2>
              <${rr} ...${i} index=${p} />`}
          ${$.reverse().map(_=>l`<details key=${_}>
                <summary>${ar(o,_)}</summary>
                <${rr} ...${{...i,index:_}} />
              </details>`)}
        </section>`}
      ${!y&&g}
    <//>
  `}function sf({client:t,view:e,role:n,may:o,act:s}){var h;let{entrant:r,table:a}=n,[i,{me:c}]=[e.entrants[r!=null?r:-1],t.identity];async function f($){let g=await be(t,$);g&&(t.events.tokens(e.code).token||Te(e.code,xe()),t.events.follow(),s("check_in",{name:g.name}))}let d=$=>()=>s("set_presence",{entrant:r,presence:$}),m=i!=null&&i.presence?"in":"resting",p=i&&Object.values(e.pairings).some(({places:$})=>$);return l`
    <p role="status">
      <strong>${Do(e,n)}</strong>
      ${p&&` ${u("event.your_place",{place:i.place,points:(h=i.points)!=null?h:0})}`}
    </p>
    ${a&&l`<a class="button primary" href=${H(a)} onClick=${M}>${u("event.to_table")}</a>`}
    ${!i&&o("check_in")&&(c?l`<button class="primary" onClick=${()=>f("")}>
            ${u("event.check_in.as",{name:c.name})}
          </button>`:l`<${Se}
              name=${ue()}
              action=${u("event.check_in")}
              primary
              needed
              onName=${f}
            />
            <${Kt} client=${t} />`)}
    ${i&&o("set_presence")&&l`<div class="actions">
        <button class=${i.presence?"primary":""} onClick=${d(m)}>
          ${u(`event.be.${m}`)}
        </button>
        ${i.presence!=="left"&&l`<${re} label=${u("event.be.left")} question=${u("event.be.left.sure")} onConfirm=${d("left")} />`}
      </div>`}
  `}function Ho({panels:t,picked:e,onPick:n}){let o=e in t?e:Object.keys(t)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(t).map(([s,{title:r,unread:a=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${a>0&&l`<span class="badge">${a}</span>`}
            </button>`)}
      </div>
      ${Object.entries(t).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var rf=60;function wi({client:t,order:e,edition:n}){let[[o,s],[r,a]]=[w(""),w(0)],i=de(t,{type:"list_players"},n),c=((i==null?void 0:i.type)==="players"?i.players:[]).filter(({level:m})=>!m).sort((m,p)=>p.number-m.number),f=c.filter(({name:m})=>m.toLowerCase().includes(o.trim().toLowerCase())),d=c.find(m=>m.number===r);return l`
    <label class="field"
      >${u("host.find",{count:c.length})}<input
        value=${o}
        onInput=${ee(s)}
    /></label>
    <ul class="seats">
      ${f.slice(0,rf).map(m=>l`<li key=${m.number}>
            <span class="name"
              ><${Qe}
                player=${m}
              />${m.banned&&l`<small class="away">${u("host.banned")}</small>`}</span
            >
            <button
              aria-label=${u("host.manage.named",{name:m.name})}
              onClick=${()=>a(m.number)}
            >
              ${u("host.manage")}
            </button>
          </li>`)}
    </ul>
    ${d&&l`<${Ce} title=${d.name} onClose=${()=>a(0)}><${af} ...${{order:e,player:d,people:c}} /><//>`}
  `}function af({order:t,player:{number:e,name:n,banned:o},people:s}){let[r,a]=w(""),i=s.filter(({number:d})=>d!==e).sort((d,m)=>d.name.localeCompare(m.name)),c=i.find(({number:d})=>`${d}`===r),f=(d,m)=>l`<${re}
      key=${d+r}
      label=${u(`host.${d}`)}
      question=${u(`host.${d}.sure`,{name:n,heir:c==null?void 0:c.name})}
      onConfirm=${()=>t({type:d,player:e,...m})}
    />`;return l`
    <${Se}
      label=${u("host.name")}
      name=${n}
      action=${u("menu.rename")}
      onName=${d=>t({type:"rename_player",player:e,name:d})}
    />
    <label class="field"
      >${u("host.same_as")}<select value=${r} onChange=${ee(a)}>
        <option value="">${u("host.nobody")}</option>
        ${i.map(d=>l`<option value=${d.number}>${d.name}</option>`)}
      </select></label
    >
    <div class="actions">
      ${c&&f("merge",{into:c.number})}
      ${o?U("host.unban",()=>t({type:"ban",player:e,banned:!1})):f("ban")}
      ${f("erase")}
    </div>
  `}function _i({order:t,server:e,overview:n}){var h;let[[o,s],[r,a]]=[w(e.name),w("")],[i]=w((h=e.offers)!=null?h:[]),[c,f]=w(!1);async function d($){f(!1);let g=await t({type:"configure",...$});return f(g),g}async function m($){await d({password:$})&&(N("password",$),a(""))}function p({name:$,values:g}){var b,_;let y=JSON.stringify((_=(b=e.offers)==null?void 0:b.find(v=>v.name===$))==null?void 0:_.values[0]);return l`<${te}
      legend=${I("new",$)}
      options=${g.map(v=>[v,l`<bdi>${Gs($,v)}</bdi>`])}
      value=${g.find(v=>JSON.stringify(v)===y)}
      onPick=${v=>d({usual:{[$]:v}})}
    />`}return l`
    <${he} class="with-button" onSend=${()=>d({name:o})}>
      <label class="field"
        >${u("host.server_name")}<input maxlength="60" value=${o} onInput=${ee(s)}
      /></label>
      <button disabled=${o===e.name}>${u("menu.rename")}</button>
    <//>
    <${he} class="with-button" onSend=${()=>m(r)}>
      <label class="field"
        >${u(n.has_password?"host.new_password":"host.password")}<input
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          value=${r}
          onInput=${ee(a)}
      /></label>
      <button disabled=${!r.trim()}>${u("common.save")}</button>
    <//>
    <div class="actions">
      ${n.has_password&&we("host.unlock",()=>m(""))}
      <span class="quiet" role="status">${c&&u("host.saved")}</span>
    </div>
    <h2>${u("host.usual")}</h2>
    ${i.map(p)}
  `}function vi({overview:{disk_bytes:t,free_bytes:e,tables:n,copied_steps:o,abandoned:s}}){let[r,a]=w(!1),i=(d,m=0)=>d.toLocaleString(oe.language,{maximumFractionDigits:m}),c=Object.entries({copied_steps:o,abandoned:s}).map(([d,{used:m,cap:p}])=>l`<label class="field"
        >${u(`host.${d}`,{used:i(m),cap:i(p)})}<meter
          value=${m}
          max=${p}
      /></label>`),f=async()=>{var d;return a(!await Po("backup.zip","iceflow-backup.zip",(d=C("host"))!=null?d:""))};return l`
    <h2>${u("host.storage")}</h2>
    <p>
      ${u("host.disk",{tables:i(n),used:i(t/1e6,1),free:i(e/1e9,1)})}
    </p>
    ${c}
    <div class="actions">${U("host.backup",f)}</div>
    <p class=${r?"caution":"quiet"} role="status">
      ${u(r?"host.backup.failed":"host.backup.how")}
    </p>
  `}var lf=["","people","bots","import","abandoned"],ki=200;function xi({client:t,order:e,edition:n}){let[[o,s],[r,a]]=[w(""),w([])],i={type:"list_all_tables",token:C("host"),kind:o||void 0},{first:c,games:f,more:d}=Ft(t,i,n),m=f.map(({code:y})=>y),p=m.filter(y=>r.includes(y));async function h(){for(let y=0;y<p.length;y+=ki)await e({type:"delete_tables",codes:p.slice(y,y+ki)})}let $=({code:y})=>l`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${u("seating.heading",{code:y})}
        checked=${p.includes(y)}
        onChange=${()=>a(p.includes(y)?p.filter(b=>b!==y):[...p,y])}
    /></label>`,g=p.length;return l`
    <${te}
      legend=${u("host.show")}
      options=${lf.map(y=>[y,u(y?`club.kind.${y}`:"club.any")])}
      value=${o}
      onPick=${s}
    />
    <div class="actions">
      ${g<m.length?U("host.tick_all",()=>a(m)):g>0&&U("host.tick_none",()=>a([]))}
      ${g>0&&l`<${re} key=${g} label=${u("host.delete",{count:g})} question=${u("host.delete.sure",{count:g})} onConfirm=${h} />`}
    </div>
    ${c&&l`<${Wt} ...${{games:f,more:d}} before=${$} />`}
  `}var cf=2500;function Si({client:t,state:{server:e}}){let[[n,o],[s,r]]=[w(""),w(0)],a=uf(t,s);if((a==null?void 0:a.type)!=="overview"||!e){let d=(a==null?void 0:a.type)==="refused"?`${R(a)} ${u("host.link")}`:u("link.connecting");return l`<${fe} title=${u("lobby.host")}><p class="card">${d}</p><//>`}let i={client:t,edition:s,async order(d){let{type:m}=await t.asHost(d);return r(p=>p+1),m!=="refused"}},c={visitors:l`<${ff} ...${a} />`,tables:l`<${xi} ...${i} />`,players:l`<${wi} ...${i} />`,server:l`<${_i} ...${{...i,server:e,overview:a}} /><${vi}
        overview=${a}
      />`},f=Object.fromEntries(Object.entries(c).map(([d,m])=>[d,{title:u(`host.${d}`),content:d===(n||"visitors")&&m}]));return l`
    <${fe} title=${u("lobby.host")}>
      <div class="claims" aria-live="polite">
        ${a.claims.map(d=>l`<div key=${d.code} class="offer">
              <span>${u("host.claim",{...d})}</span>
              <${re}
                label=${u("host.let_in")}
                question=${u("host.let_in.sure",{...d})}
                onConfirm=${()=>i.order({type:"let_in",code:d.code})}
              />
              ${U("offer.decline",()=>i.order({type:"let_in",code:d.code,agree:!1}))}
            </div>`)}
      </div>
      <${Ho} ...${{panels:f,picked:n,onPick:o}} />
    <//>
  `}function uf(t,e){var r;let[n,o]=w(0),s=de(t,{type:"oversee",token:(r=C("host"))!=null?r:""},`${e} ${n}`);return T(()=>{let a=setTimeout(()=>(s==null?void 0:s.type)==="overview"&&o(n+1),cf);return()=>clearTimeout(a)},[s]),s}function ff({visitors:t}){return l`
    <table>
      <thead>
        <tr>
          ${["who","address","where"].map(e=>l`<th scope="col">${u(`host.${e}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${t.map(({name:e,address:n,table:o,connections:s})=>l`
            <tr>
              <th scope="row">
                <bdi>${e!=null?e:u("host.guest")}</bdi>${s>1&&` ×${s}`}
              </th>
              <td><bdi>${n}</bdi></td>
              <td>
                ${o?l`<a class="code player-link" href=${H(o,!0)} onClick=${M}>${o}</a>`:u("host.no_table")}
              </td>
            </tr>
          `)}
      </tbody>
    </table>
  `}function qo(t,e,n,o){let s=ir(e.width/n,t.width/3,t.width),r=s*t.height/t.width,a=e.x+(e.width-s)*o.x;return lr(t,{x:a,y:e.y+(e.height-r)*o.y,width:s,height:r})}function Ti(t,e,n){let[o,s]=[e.x-n.x*e.width,e.y-n.y*e.height];return lr(t,{...e,x:o,y:s})}function On(t,e,{x:n,y:o}){return lr(t,{...e,x:n-e.width/2,y:o-e.height/2})}function lr(t,e){return{...e,x:ir(e.x,t.x,t.x+t.width-e.width),y:ir(e.y,t.y,t.y+t.height-e.height)}}var ir=(t,e,n)=>Math.min(Math.max(t,e),n);function Qt({board:t,path:e,to:n,side:o,look:s}){if(!e)return null;let r=e.map(p=>Y(t,p));!n&&o&&r.push(ye(r[r.length-1],Be(o),xt*.8));let[a,i]=r,[c,f]=r.slice(-2),d=ye(f,cr(c,f),-26),m=Re([ye(a,cr(a,i),24),...r.slice(1,-1),d]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${m} />
      <polyline points=${m} />
      <path d="M0-10 10 8H-10z" transform="${He(d)} rotate(${cr(c,f)})" />
    </g>
  `}var cr=(t,e)=>Math.atan2(e.x-t.x,t.y-e.y)*180/Math.PI;var df=["station","drift"],mf=["station","airlift","place","move","flee"];function Ei(t,e){return{origin:t,turned:0,fixed:t!==void 0,walkers:e}}function tt(t,{origin:e,turned:n}){return t.filter(o=>o.to&&o.at===e&&(o.kind!=="place"||o.turned===n))}function zt(t,e){let{origin:n,target:o}=e;return o?tt(t,e).filter(s=>s.to===o):t.filter(({at:s,kind:r})=>!mf.includes(r)&&(s===n||!n&&r==="take"))}function Ai(t,e){let n=tt(t,e).map(o=>o.to);return new Set(n.length||e.origin?n:t.map(o=>o.at))}function zi(t,e,n){let[o,...s]=tt(t,e).filter(i=>i.to===n);if(!o)return{selection:hf(t,e,n)};let r=n===e.target;return o.kind==="place"&&r?{selection:Bn(e,1)}:s.length===0&&!o.airlift&&(r||df.includes(o.kind))?{selection:e,play:o}:{selection:{...e,target:n,missed:void 0}}}function Bn(t,e){return{...t,turned:(t.turned+e+6)%6,missed:void 0}}function Ln({origin:t,turned:e,fixed:n,walkers:o}){return{origin:n?t:void 0,turned:e,fixed:n,walkers:o}}function hf(t,e,n){let{origin:o,fixed:s,missed:r,walkers:a}=e;if(n===o)return Ln(e);let i=(f="")=>(a==null?void 0:a.includes(f))||t.some(({at:d,kind:m})=>d===f&&m==="move"),c=!i(o)||i(n)||n===r;return!s&&c&&t.some(({at:f})=>f===n)?{origin:n,turned:0,walkers:a}:{...e,target:void 0,missed:n}}var pf=Fe(47);function Wo({board:t,game:e,choices:n,selection:o,preview:s}){var b,_,v,x;let{origin:r,target:a,turned:i,missed:c}=o,f=tt(n,o),d=zt(n,o),m=(b=e.decision)==null?void 0:b.drawn,p=r?[]:n.filter(({kind:A})=>A==="move").map(A=>A.at),h=s!=null?s:a?d[0]:void 0,$=h?[h]:d.filter(({side:A})=>A),g=(A,G)=>l`<${pt} ...${{board:t,hex:A}}>${G}<//>`;function y({kind:A,at:G=""}){if(A==="divert")return l`<use class="ghost" href="#bear" y="-8" />`;if(A!=="drift")return null;let{id:J,turned:K}=e.floes[G];return l`<g class="ghost"><${qe} board=${t} id=${J} degrees=${K*60} /></g>`}return l`
    ${[...new Set(p)].map(A=>g(A,je("ready")))}
    ${(_=e.decision)!=null&&_.at?g(e.decision.at,je("danger")):g(r,je("selected"))}
    ${f.map(A=>{let G=L({aim:!0,picked:A.to===a,chase:A.kind==="divert"});return g(A.to,[y(A),je(G)])})}
    ${m&&g(a,l`<${qe} board=${t} id=${m.id} degrees=${i*60} /><${dt} items=${m.items} />${je("selected")}`)}
    ${$.map(A=>l`<${Qt} board=${t} ...${A} look=${A.kind==="divert"?"chase":""} />`)}
    ${h&&l`<${ur} board=${t} way=${h} />`}
    ${$f(f,h).map(A=>g(A.to,l`<${fr} ...${A} />`))}
    ${(h!=null&&h.airlift?[(v=h.to)!=null?v:h.at]:(x=h==null?void 0:h.exposed)!=null?x:[]).map(A=>g(A,l`<path
          class="peril"
          d=${Tn("warning")}
          transform="translate(28 20) scale(1.3)"
        />`))}
    ${g(c,l`<path class="missed" d=${Tn("close")} transform="scale(2)" />`)}
  `}function pt({board:t,hex:e,children:n}){return e?l`<g transform=${He(Y(t,e))}>${n}</g>`:null}var je=t=>l`<polygon class="ring ${t}" points=${pf} />`;function ur({board:t,way:{ropes_left:e={},tolls:n={}}}){let o=(s,r,a,i)=>l`<${pt} ...${{board:t,hex:s}}
      ><g class=${r} transform="translate(${a}) scale(0.8)"
        ><circle r="17" /><${dt} items=${i} /></g
    ><//>`;return[...Object.entries(e).map(([s,r])=>o(s,"left-behind","-25 18",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 17",{fish:r}))]}function fr({cost:t={},tolls:e}){var s,r;let n=[...Array((s=t.rope)!=null?s:0).fill("rope"),...Array((r=t.fish)!=null?r:0).fill("fish")],o=n.length*23+20;return l`
    <g class=${L({price:!0,toll:e})} transform="translate(0 -36)">
      <rect x=${-o/2} y="-12" width=${o} height="24" rx="12" />
      <path d="M${7-o/2} 0h7" />
      ${n.map((a,i)=>l`<use href="#${a}" transform="translate(${(i-(n.length-1)/2)*23+6} 0) scale(0.7)" />`)}
    </g>
  `}function $f(t,e){let n=({cost:r})=>{var a,i;return((a=r==null?void 0:r.rope)!=null?a:0)+((i=r==null?void 0:r.fish)!=null?i:0)},o=t.filter(({kind:r})=>r!=="divert").sort((r,a)=>n(a)-n(r));return[...new Map([...o,...e!=null&&e.to?[e]:[]].map(r=>[r.to,r])).values()].filter(n)}var gf=[];function Nn({seq:t,board:e,view:n},o){var a,i,c,f,d;let s=(o==null?void 0:o.view.code)===n.code?o:null,r=s?s.steps.length-Math.abs(((a=n.undos)!=null?a:0)-((i=s.view.undos)!=null?i:0)):0;return{seq:t,board:(c=s==null?void 0:s.board)!=null?c:e,view:n,role:(f=s==null?void 0:s.role)!=null?f:{seats:[],owner:!1},steps:(d=s==null?void 0:s.steps.slice(0,Math.max(Math.min(r,n.step_count),0)))!=null?d:[],latest:[],chat:s&&s.view.chat_edition===n.chat_edition?s.chat:[]}}function Ci({board:t,view:e,steps:n,choices:o}){return{...Nn({type:"snapshot",seq:0,board:t,view:e},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:e.revision,choices:o}}}function Go(t,e){let{steps:n,view:o}=t;switch(e.type){case"diff":{if(e.seq!==t.seq+1)return null;let s=jo(o,e.patch),r=n.length===o.step_count?e.steps:[],{said:a,news:i=[]}=e,c=s.chat_edition===o.chat_edition?t.chat:[];return{...t,seq:e.seq,heard:a||i.length>0?{news:i,said:a}:t.heard,view:s,steps:s.revision===o.revision?n:[...n,...r].slice(0,s.step_count),latest:s.revision===o.revision?t.latest:e.steps,chat:(a==null?void 0:a.number)===Un(t)+1?Mi(t,[a]):c}}case"chat":return e.table===o.code?{...t,chat:Mi(t,e.lines)}:t;case"steps":return e.table!==o.code||e.after>n.length?t:{...t,steps:[...n,...e.steps.slice(n.length-e.after)].slice(0,o.step_count)};case"role":return{...t,role:e};case"choices":return{...t,offer:e};default:return t}}function Ye({offer:t,view:e,role:n}){var r,a,i;let o=(i=(a=(r=e.game)==null?void 0:r.decision)==null?void 0:a.seat)!=null?i:-1;return n.seats.includes(o)&&!e.seats[o].out&&(t==null?void 0:t.revision)===e.revision?t.choices:gf}function Pi({role:t},e,n){var o;return(o=t.may)==null?void 0:o.find(s=>s.intent===e&&s.seat===n)}var Un=({chat:t})=>{var e,n;return(n=(e=t[t.length-1])==null?void 0:e.number)!=null?n:0};function Mi(t,e){let n=e.filter(({number:o})=>o>Un(t));return[...t.chat,...n].slice(-200)}function jo(t,e){if(!Ii(e))return e;let n=Ii(t)?{...t}:{};for(let[o,s]of Object.entries(e))s===null?delete n[o]:n[o]=jo(n[o],s);return n}function Ii(t){return typeof t=="object"&&t!==null&&!Array.isArray(t)}var yf={rules:2,board:"diomede"},Yo={drift:{floes:{I7:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["J3","J4","J8"],goals:[{kind:"drift",at:"I7"},{kind:"move",at:"J4",to:"I5"},{kind:"end"}]},rope:{floes:{I5:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["I5","J3","J8"],rucksack:{rope:1},goals:[{kind:"rotate",at:"G4"},{kind:"move",at:"I5",to:"G4"},{kind:"take"}]},swim:{floes:{I5:[1,0],H4:[2,2],G4:[3,1],D4:[4,0]},items:{E5:{fish:1},I5:{rope:1},D4:{bear:1}},ours:["G4","J3","J8"],goals:[{kind:"move",at:"G4",to:"E5"},{kind:"take"},{kind:"draw"},{kind:"place"}]},toll:{floes:{D4:[1,0],C4:[4,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"C4"}]},bear:{floes:{D4:[4,0],F3:[11,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"D4"},{kind:"divert"}]},camp:{floes:{B2:[1,0],C6:[8,1],D7:[5,2]},ours:["A3","A7","B2"],theirs:["A8","C6","D7"],goals:[{kind:"drift",at:"B2"},{kind:"move",at:"B4",to:"A4"}]}};function Ko(t,e){let{floes:n,items:o={},ours:s,theirs:r=["J2","J6","J7"],rucksack:a={rope:1,fish:1}}=t,i={turn:0,floes:Object.fromEntries(Object.entries(n).map(([c,[f,d]])=>[c,{id:f,turned:d}])),items:o,explorers:[s,r],rucksacks:[{rope:0,fish:0,...a},{rope:1,fish:1}],discards:[]};return{players:[u("name.default"),u("tutorial.rival")],position:i,steps:e,...yf}}function Vo(t,e){let n=Object.entries(e!=null?e:{});return e?t.filter(o=>n.every(([s,r])=>o[s]===r)):[]}function Jo(t,e,n=[]){let[o,s]=w(null),[r,a]=w(!1);async function i(c){if(r)return;a(!0);let f=await t.query({type:"rehearse",scene:Ko(e,c)});f.type==="rehearsal"&&s(Ci(f)),a(!1)}return T(()=>{i(n)},[]),{table:o,pending:r,rehearse:i}}var{drift:bf,rope:wf,swim:Oi,toll:_f,bear:vf,camp:kf}=Yo,xf={goal:{lesson:kf,steps:["drift B2 S"],about:"B4",show:{kind:"move",at:"B4",to:"A4"}},setup:null,turn:null,floes:{lesson:bf,about:"I6",show:{kind:"drift",at:"I7"}},explorers:{lesson:wf,steps:["rotate G4 cw"],about:"H4",show:{kind:"move",at:"I5",to:"G4"}},swimming:{lesson:Oi,about:"F4",show:{kind:"move",at:"G4",to:"E5"}},toll:{lesson:_f,about:"D4",show:{kind:"move",at:"E5",to:"C4"}},bears:{lesson:vf,steps:["move E5 D4"],about:"D4",show:{kind:"divert",at:"D4"}},table:null,islands:{lesson:Oi,about:"E5"}},Sf="†",dr={x:0,y:0,width:440,height:360};function Bi({client:t}){Ae(u("rules.title"));let e=l`<span class="ours-mark">${u("rules.ours")}</span>`,n=o=>l`<p>${o.split(Sf).map((s,r)=>[r>0&&e,s])}</p>`;return l`
    <main class="rules">
      <${Q}><h1>${u("rules.title")}</h1><//>
      <div class="quiet">${n(u("rules.about"))}</div>
      ${Object.entries(xf).map(([o,s])=>l`
          <section class=${L({card:!0,illustrated:s})}>
            <div class="stack">
              <h2>${u(`rules.${o}`)}</h2>
              ${va(`rules.${o}.text`).map(n)}
            </div>
            ${s&&l`<figure>
                <${Tf} client=${t} ...${s} />
                <figcaption>${u(`rules.${o}.figure`)}</figcaption>
              </figure>`}
          </section>
        `)}
      <a class="button primary" href="?tutorial" onClick=${M}>${u("lobby.tutorial")}</a>
    </main>
  `}function Tf({client:t,lesson:e,steps:n,about:o,show:s}){let{table:r}=Jo(t,e,n),a={class:"board",style:{"--shape":dr.width/dr.height}};if(!(r!=null&&r.view.game))return l`<div ...${a} />`;let{board:i,view:c}=r,[f,d]=[c.game,Vo(Ye(r),s)],m=On(se(i),dr,Y(i,o)),p={origin:s==null?void 0:s.at,target:s==null?void 0:s.to,turned:0};return l`
    <div ...${a}>
      <${mt} ...${{board:i,game:f,sight:m}} colours=${c.colours} latest=${[]}
        ><${Wo} ...${{board:i,game:f,choices:d,selection:p}}
      /><//>
    </div>
  `}function Xo({key:t,code:e}){return/^[a-z]$/i.test(t)?t.toLowerCase():t.length===1&&t>"ɏ"&&/^Key[A-Z]$/.test(e)?e[3].toLowerCase():t}var Li="button, a, label, .move-list li, .backdrop";var Ni=new WeakSet,Ui=t=>Ni.has(t);function Di(){let t;function e(o){if(!o.detail||!(o.target instanceof Element))return;let{clientX:s,clientY:r,timeStamp:a}=o,i=o.target.closest(Li),c=t&&a-t.time<800&&Math.hypot(s-t.x,r-t.y)<24;if(c&&Ni.add(o),c&&i&&!Ef(t==null?void 0:t.then.get(i),i,s,r)){o.preventDefault(),o.stopPropagation();return}let f=[...document.querySelectorAll(Li)];t={x:s,y:r,time:a,then:new Map(f.map(d=>[d,Ri(d)]))}}function n(o){o.repeat&&o.key==="Enter"&&(o.preventDefault(),o.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",n,{capture:!0})}var Ri=t=>({box:t.getBoundingClientRect(),job:`${t.getAttribute("aria-label")} ${t.textContent}`});function Ef(t,e,n,o){if((t==null?void 0:t.job)!==Ri(e).job)return!1;let{left:s,right:r,top:a,bottom:i}=t.box;return n>=s&&n<=r&&o>=a&&o<=i}var Fi={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Af={n:1,p:-1};function Hi(t,e,n,o){var i;if(o in Fi){let[c,f]=Fi[o],d=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+f);return t.includes(d)?d:n}let s=Af[o];if(!s)return;let r=s>0?t:[...t].reverse(),a=r.indexOf(n)+1;return(i=[...r.slice(a),...r.slice(0,a)].find(c=>e.has(c)))!=null?i:n}var zf=Fe(50);function qi({board:t,view:e,game:n,latest:o,choices:s,selection:r,preview:a,onTap:i,camera:c,children:f}){let d=Object.keys(t.hexes),[m,p]=w(d[Math.floor(d.length/2)]),h=P(null),$=Ai(s,r),g=tt(s,r);function y(b){var v;if(b.ctrlKey||b.metaKey||b.altKey)return;let _=Hi(d,$,m,Xo(b));if(_)((v=h.current)==null?void 0:v.querySelector(`[data-hex="${_}"]`)).focus(),c.look(Y(t,_));else if(b.key==="Enter"||b.key===" ")i(m);else return;b.preventDefault()}return l`
    <div
      class=${L({board:!0,close:c.close})}
      style=${{"--shape":c.sight.width/c.sight.height}}
      ...${c.handlers}
    >
      <${mt} ...${{board:t,game:n,latest:o}} colours=${e.colours} sight=${c.sight}>
        <${Wo} ...${{board:t,game:n,choices:s,selection:r,preview:a}} />${f}
      <//>
      <svg
        ref=${h}
        viewBox=${zn(c.sight)}
        role="group"
        aria-label=${u("board.label")}
        onKeyDown=${y}
      >
        ${d.map(b=>l`
            <polygon
              key=${b}
              class=${L({hex:!0,marked:$.has(b)})}
              data-hex=${b}
              points=${zf}
              transform=${He(Y(t,b))}
              role="button"
              tabindex=${b===m?0:-1}
              aria-label=${ri(t,n,e.seats,b,g.filter(({to:_})=>_===b))}
              onFocus=${()=>p(b)}
              onClick=${_=>i(b,Ui(_))}
            />
          `)}
      </svg>
    </div>
  `}var Mf=8,If={x:.5,y:.5};function Gi(t){let[e,n]=w(t),o=P({points:new Map,dragged:!1}).current,s=e.width<t.width;function r(c){var h;let[f,d]=[o.points.get(c.pointerId),mr(c)],m=(h=[...o.points].find(([$])=>$!==c.pointerId))==null?void 0:h[1];if(!f||!(m||s)||!o.dragged&&!m&&hr(f,d)<Mf)return;o.dragged=!0,o.points.set(c.pointerId,d);let p=c.currentTarget.getBoundingClientRect();if(m){let $=hr(d,m)/Math.max(hr(f,m),1);n(g=>qo(t,g,$,Wi(p,m)))}else{let $={x:(d.x-f.x)/p.width,y:(d.y-f.y)/p.height};n(g=>Ti(t,g,$))}}let a=c=>o.points.delete(c.pointerId);return{sight:e,close:s,handlers:{onPointerMove:r,onPointerUp:a,onPointerCancel:a,onPointerLeave:a,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,mr(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let f=Wi(c.currentTarget.getBoundingClientRect(),mr(c));n(d=>qo(t,d,Math.exp(-c.deltaY/300),f))}},look:c=>n(f=>On(t,f,c)),showAll:()=>n(t),toggle:c=>n(s?t:On(t,qo(t,t,2,If),c))}}var mr=t=>({x:t.clientX,y:t.clientY}),hr=(t,e)=>Math.hypot(t.x-e.x,t.y-e.y),Wi=(t,{x:e,y:n})=>({x:(e-t.x)/t.width,y:(n-t.y)/t.height});function ji({board:t,drawn:{id:e,card:n},turned:o}){let{items:s}=t.cards[n],r=u("action.in_hand",{floe:Cn(t,{id:e,turned:o}),items:Ge(s)});return l`
    <svg class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <${qe} board=${t} id=${e} degrees=${o*60} />
      <g transform="translate(93 0) rotate(5)">
        <rect x="-33" y="-45" width="66" height="90" rx="8" />
        <${dt} items=${s} />
      </g>
    </svg>
  `}function Yi({table:t,game:e,now:n}){let{board:o,view:s}=t;return l`
    <ul class="players">
      ${e.rucksacks.map((r,a)=>{var f,d,m;let i=Xi(r),c=a===((m=(f=e.decision)==null?void 0:f.seat)!=null?m:(d=s.result)==null?void 0:d.winner);return l`
          <li class=${L({[`colour-${s.colours[a]}`]:!0,active:c})}>
            <${W} of=${s} seat=${a} />
            <span class="who">
              <${Dn} table=${t} seat=${a} />
              ${s.clocks&&!s.seats[a].level&&l`<${Lo} clocks=${s.clocks} ...${{seat:a,now:n}} />`}
            </span>
            <${pr} board=${o} team=${e.explorers[a]} />
            <span class="rucksack" title=${u("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(p,h)=>l`<span>${i[h]&&Ji(i[h])}</span>`)}
            </span>
          </li>
        `})}
    </ul>
  `}function pr({board:t,team:e}){let n=e.filter(s=>t.hexes[s].kind==="camp").length,o=u("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${e.map((s,r)=>l`<svg class=${r<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function Dn({table:{view:t,role:e},seat:n}){var d;let{kind:o,out:s,lent:r,wins:a=0}=t.seats[n],i=t.status!=="finished"&&!t.online.includes(n),c={lent:r,you:e.seats.includes(n),away:i,bot:o==="bot"},f=s!=null?s:(d=Object.entries(c).find(([,m])=>m))==null?void 0:d[0];return l`
    <span class="name">
      <bdi>${E(t.seats[n])}</bdi>
      ${t.previous&&l`<small class="score" title=${u("players.wins",{count:a})}>${a}</small>`}
      ${f&&l`<small class=${f}>${u(`players.${f}`)}</small>`}
    </span>
  `}function Ki({board:t,game:e}){let{rope:n=0,fish:o=0,bear:s=0}=e.supply,r=Object.keys(t.cards).length-e.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:e.bag,card:r,rope:n,fish:o,bear:s}).map(([a,i])=>l`<li>
            <span><${V} name=${a} />${i}</span
            ><small>${u(`stock.${a}`,{count:i})}</small>
          </li>`)}
    </ul>
  `}var Vi=({counts:t})=>Xi(t).map(Ji),Ji=t=>l`<${V} name=${t} label=${u(`item.${t}`)} />`;function Xi(t){return Object.entries(t).flatMap(([e,n])=>Array(n).fill(e)).sort().reverse()}var Cf=["move","take","fish"];function Qi({table:t,game:e,choices:n,selection:o,onSelect:s,onPreview:r,onPlay:a,onUndo:i}){var _;let{board:c,view:f}=t,d=(_=e.decision)==null?void 0:_.drawn,m=!d&&(o.target||o.origin&&!o.fixed),p=!e.explorer_done&&n.some(({kind:v})=>Cf.includes(v));function h(v){let{step:x,kind:A,airlift:G,path:J}=v,[K,_e]=[`${f.revision} ${x}`,()=>a(v)];if(A==="end"&&p)return l`<${re}
        key=${K}
        step=${x}
        label=${u("action.end")}
        question=${u("action.end.early")}
        onConfirm=${_e}
      />`;let ie=!G&&(o.target||A==="take"&&e.explorer_done||n.length===1),[le,j]=[()=>J&&r(v),()=>J&&r()];return l`
      <button
        key=${K}
        class=${L({primary:ie,grave:G})}
        data-step=${x}
        onClick=${_e}
        onPointerEnter=${le}
        onPointerLeave=${j}
        onFocus=${le}
        onBlur=${j}
      >
        <${Pf} ...${{board:c,game:e,choice:v}} />
      </button>
    `}let $=(v,x)=>l`<${ne}
      class="square"
      glyph=${v}
      label=${u(`action.turn.${v}`)}
      onClick=${()=>s(Bn(o,x))}
    />`,[g,y,b]=m?["close","action.cancel",()=>s(Ln(o))]:["undo","action.undo",i];return!d&&!b&&n.length===0?null:l`
    <div class="controls">
      <div class="actions">
        ${d&&l`<${ji} board=${c} drawn=${d} turned=${o.turned} />`}
        ${d&&n.length>0&&[$("ccw",-1),$("cw",1)]}
        ${zt(n,o).map(h)}
      </div>
      ${b&&l`<button key=${y} class="plain way-back" onClick=${b}><${q} name=${g} />${u(y)}</button>`}
    </div>
  `}function Pf({board:t,game:e,choice:n}){let{kind:o,at:s="",to:r,side:a,spin:i,turned:c=0,cost:f={},gain:d={},airlift:m}=n,p=i!=null?i:a&&!r?"off":void 0,h=($,g)=>Object.keys(g).length>0&&l`<span class="tag">${$}<${Vi} counts=${g} /></span>`;return l`
    ${m&&l`<${q} name="warning" />`}
    ${a&&l`<${q} name="arrow" turned=${Be(a)} />`}
    ${i&&l`<svg class="icon" viewBox="-50 -50 100 100" aria-hidden="true"><${qe} board=${t} id=${e.floes[s].id} degrees=${c*60} /></svg>`}
    ${o==="draw"&&l`<${V} name="floe" />`}
    ${u(p?`action.${o}.${p}`:`action.${o}`,{at:s,to:r})}
    ${a&&!r&&l`<span class="unseen">${u(`side.${a}`)}</span>`}
    ${h("−",f)}${h("+",d)}
  `}var Zt=t=>document.querySelector(t),Zi=()=>{var t;return(t=Zt('.hex[tabindex="0"]'))==null?void 0:t.focus()};function el({selection:t,onSelect:e,onUndo:n}){let o=P(!1),s=P(null);ve(()=>{var c;let r=document.activeElement===document.body&&!((c=s.current)!=null&&c.isConnected);o.current&&r&&Zi();function a(f){var p;if(o.current=!0,f.target instanceof Element&&f.target.closest("input")||Zt("dialog")||f.ctrlKey||f.metaKey||f.altKey)return;let m={Escape:()=>e(Ln(t)),r:()=>Zt(".in-hand")&&e(Bn(t,f.shiftKey?-1:1)),u:n,e:()=>{var h;return(h=Zt('[data-step="end"]'))==null?void 0:h.click()},a:()=>{var h,$;return($=(h=Zt(".actions .primary"))!=null?h:Zt(".decision button, .decision a"))==null?void 0:$.focus()},b:Zi};(p=m[Xo(f)])==null||p.call(m)}let i=[["focusin",()=>s.current=document.activeElement],["keydown",a],["pointerdown",()=>o.current=!1]];return i.forEach(([f,d])=>addEventListener(f,d,!0)),()=>i.forEach(([f,d])=>removeEventListener(f,d,!0))})}function tl({preview:t,why:e,words:n,headline:o,...s}){var $,g,y,b;let{table:r,game:a,choices:i,selection:c}=s,f=(y=($=a.decision)==null?void 0:$.seat)!=null?y:(g=r.view.result)==null?void 0:g.winner,[d,m]=n!=null?n:Bf(s),p=n||(b=a.decision)!=null&&b.at?d:o!=null?o:d,h=e||ai(t!=null?t:c.target?zt(i,c)[0]:void 0);return l`
    <div class="prompt">
      ${f===void 0?l`<${V} name="floe" />`:l`<${W} of=${r.view} seat=${f} />`}
      <p role="status">
        <strong>${p}</strong> ${h&&!n?"":m}${" "}
        ${h&&l`<span class="caution">${h}</span>`}
      </p>
      ${a.decision&&!a.decision.at&&!a.setup&&!h&&!n&&l`<${Of} game=${a} />`}
    </div>
  `}function Of({game:t}){return l`
    <ul class="owed">
      ${Object.entries({floe:t.floe_done,explorer:t.explorer_done}).map(([e,n])=>l`
          <li class=${L({must:e==="floe"&&!n,done:n})}>
            ${n&&l`<${q} name="done" />`}${u(`owed.${e}.${n}`)}
          </li>
        `)}
    </ul>
  `}function Bf({table:{view:t,role:e},game:n,choices:o,selection:s}){let{decision:r}=n;if(!r)return Mo(t);let a=E(t.seats[r.seat]);if(!e.seats.includes(r.seat)||t.seats[r.seat].out)return[u(`prompt.theirs.${r.kind}`,{name:a,at:r.at}),e.seats.length?"":u("prompt.watching")];let i=r.at?"prompt.bear":"prompt.ours";return[u(e.seats.length>1?`${i}.named`:i,{name:a,at:r.at}),o.length?u(Lf(n,r,o,s),{at:s.origin}):""]}function Lf(t,e,n,o){if(o.target){if(e.kind==="place")return"advice.turn_floe";let c=zt(n,o);return c.length===1?"advice.confirm":c.some(({kind:f})=>f==="divert")?"advice.bear.either":"advice.prices"}let s=c=>n.some(({kind:f})=>f===c);if(e.kind==="bear"&&s("divert")!==s("flee"))return s("flee")?"advice.bear.flee":"advice.bear.divert";if(e.kind!=="turn")return`advice.${e.kind}`;if(o.origin)return tt(n,o).some(({kind:c})=>c==="move")?"advice.explorer":"advice.selected";if(n.length===1&&s("end"))return"advice.end";if(s("end"))return s("move")?"advice.explorer_left":"advice.last";let[r,a]=[!t.explorer_done&&s("move"),t.explorer_done&&s("take")],i=r?"advice.both":a?"advice.take_first":"advice.floe_left";return s("draw")||s("recycle")?i:`${i}.no_draw`}var Nf=({x:t,y:e,width:n,height:o})=>({x:t+n/2,y:e+o/2});function en({table:t,game:e,latest:n,choices:o,player:s,now:r,top:a,waiting:i=o.length>0,advised:c,words:f,headline:d,extras:m,marks:p,children:h}){var lo,gn,yn,bn,wn;let{board:$,view:g}=t,y=e.explorer_done?[]:e.explorers[e.turn],b={revision:g.revision,selection:Ei((lo=e.decision)==null?void 0:lo.at,y)},[_,v]=w(b),{selection:x,preview:A,why:G}=_.revision===g.revision&&o.length?_:b,J=D=>v({...b,selection:D}),K=D=>v({...b,selection:x,why:G,preview:D}),_e=D=>s.play(D.step),ie=P(!1);async function le(D,Ve){if(o.length===0||Ve&&ie.current)return;let{play:at,selection:bt}=zi(o,x,D);if(ie.current=!!at,at)return _e(at);if(J(bt),!bt.missed)return;let vc=await s.explain(bt.origin,D);v(Ss=>Ss.selection===bt?{...Ss,why:vc}:Ss)}T(()=>{var D;(c==null?void 0:c.kind)==="place"&&J({...b.selection,target:c.to,turned:(D=c.turned)!=null?D:0})},[c]);let j=Gi(Ue(()=>se($),[$])),{kind:X,at:Me}=(gn=e.decision)!=null?gn:{};T(()=>{X==="bear"&&Me?j.look(Y($,Me)):X!=="turn"&&o.length>0&&j.showAll()},[X,Me,o.length>0]);let Ut=(yn=e.explorers[t.role.seats[0]])!=null?yn:[],Pe=(wn=(bn=x.origin)!=null?bn:Me)!=null?wn:Ut.find(D=>$.hexes[D].kind!=="camp"),rt=l`<${ne}
    glyph=${j.close?"shrink":"magnify"}
    label=${u(j.close?"board.shrink":"board.magnify")}
    onClick=${()=>j.toggle(Pe?Y($,Pe):Nf(j.sight))}
  />`,Dt=o.length===1&&o[0].kind==="end"&&!s.undo,yt=P(-1);T(()=>{!Dt||s.pending||yt.current===g.revision||(yt.current=g.revision,_e(o[0]))},[Dt,s.pending,g.revision]),el({selection:x,onSelect:J,onUndo:s.undo});let Rt={table:t,game:e,choices:o,selection:x};return l`
    <main class="match" data-revision=${g.revision} aria-busy=${s.pending}>
      ${a(rt)}
      <div class=${L({"board-area":!0,crowded:g.seats.length>2})}>
        <${qi}
          ...${{board:$,view:g,game:e,latest:n,choices:o,selection:x,preview:A,onTap:le,camera:j}}
          >${p(x)}<//
        >
      </div>
      <section class=${L({decision:!0,ours:i})}>
        <${tl} ...${{...Rt,preview:A,why:G,words:f,headline:d}} />
        <${Qi} ...${{...Rt,onSelect:J,onPreview:K,onPlay:_e}} onUndo=${s.undo} />
        ${m}
      </section>
      <${Yi} ...${{table:t,game:e,now:r}} />
      <${Ki} board=${$} game=${e} />
      ${h}
    </main>
  `}var Rn=Object.entries(Yo),nl=t=>`?tutorial=${t+1}`;function ol({client:t,lesson:e}){Ae(u("tutorial.title"));let n=Number(e)-1 in Rn?Number(e)-1:0;return l`<div class="tutorial"><${Uf} key=${n} ...${{client:t,number:n}} /></div>`}function Uf({client:t,number:e}){let[n,o]=Rn[e],{table:s,pending:r,rehearse:a}=Jo(t,o),i=(g,y,b)=>l`<${ne}
      glyph=${g}
      label=${u(y)}
      disabled=${!(b in Rn)}
      onClick=${()=>Ee(nl(b))}
    />`,c=()=>l`<${Q}
      tools=${[i("first","tutorial.back",e-1),i("last","tutorial.skip",e+1)]}
      ><h1>${u("tutorial.title")}</h1>
      <span class="quiet">${e+1} / ${Rn.length}</span><//
    >`;if(!(s!=null&&s.view.game))return l`<main class="anteroom">${c()}</main>`;let f=s.steps.map(({step:g})=>g),d=s.steps.filter(({seat:g})=>g!==void 0).length,m=o.goals[d],p={pending:r,play:g=>a([...f,g]),undo:m&&s.view.may_undo===0?()=>a(f.slice(0,-1)):void 0,async explain(g,y){let b=await t.query({type:"explain",scene:Ko(o,f),at:g,to:y});return b.type==="refused"?R(b):u("tutorial.later")}},h=({origin:g})=>!g&&l`<${pt} board=${s.board} hex=${m==null?void 0:m.at}>${je("beckon")}<//>`,$=e+1<Rn.length?l`<button class="primary" onClick=${()=>Ee(nl(e+1))}>
          ${u("tutorial.next")}
        </button>`:l`<a class="button primary" href="./" onClick=${M}>${u("tutorial.play")}</a
          ><a class="button" href="?rules" onClick=${M}>${u("lobby.rules")}</a>`;return l`
    <${en}
      ...${{player:p,top:c,marks:h}}
      table=${{...s,view:{...s.view,online:[0,1]}}}
      game=${s.view.game}
      latest=${s.latest}
      choices=${Vo(Ye(s),m)}
      now=${Date.now}
      words=${[u(`lesson.${n}`),u(`lesson.${n}.${m?d+1:"done"}`)]}
      extras=${!m&&l`<div class="actions">${$}</div>`}
    />
  `}function sl({client:t,state:e,refused:n}){let[o,s]=w("");return l`
    <main class="anteroom">
      <${Q} atHome
        ><h1>${u("title")}</h1>
        <${ko}
      /><//>
      <${he} class="card" onSend=${()=>t.tryPassword(o)}>
        <p role="alert">${Df(e,n)}</p>
        <label class="field"
          >${u("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${ee(s)}
        /></label>
        <button class="primary">${u("door.enter")}</button>
      <//>
    </main>
  `}function Df({unreachable:t,password:e},n){return t?u("door.unreachable"):e==="checking"?u("door.checking"):n.code==="wrong_password"&&!e?u("door.changed"):R(n)}function rl({client:t,server:e}){var m;let[[,n],[o,s]]=[w(""),w("normal")],[r,a]=Oe(),[i,c]=w(!1),{me:f}=t.identity;function d(){var g;let{rules:p,board:h}=Ws((g=e==null?void 0:e.offers)!=null?g:[],{}),$={quick_start:!0,start_when_full:!0,hints:!(f&&i)};a(()=>il(t,{seats:2,rules:p,board:h,...$},o))}return l`
    <div class="stack">
      ${f?l`<a class="button me" href="?player=${f.number}" onClick=${M}
              ><span class="quiet">${u("lobby.you")}</span
              ><bdi>${f.name}</bdi>${f.games>0&&l`<${qt} player=${f} />`}</a
            >`:l`<${Tt}
              name=${ue()}
              onName=${p=>(_o(p),n(p))}
            />`}
      <${te}
        legend=${u("new.level")}
        options=${((m=e==null?void 0:e.levels)!=null?m:[o]).map(p=>[p,I("level",p)])}
        value=${o}
        onPick=${s}
      />
      ${f&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>c(!i)} />${u("new.rated")}</label>`}
      <button class="primary" disabled=${r||!t.connected} onClick=${d}>
        ${u("new.bot")}
      </button>
    </div>
  `}function al({client:t,server:e}){let[n,o]=Oe(),{seats:s,chosen:r,askSeats:a,questions:i}=xo(t,e,{seats:2});return l`
    <${he} class="card" onSend=${()=>o(()=>il(t,{seats:s,...r}))}>
      <h2>${u("new.heading")}</h2>
      ${a(u("new.seats"))} ${i}
      <button disabled=${n||!t.connected}>${u("new.create")}</button>
    <//>
  `}async function il(t,e,...n){let o=await be(t,ue());return o&&t.make({type:"create",...o,...e},...n)}function ll({client:t}){let e=P(null),[n,o]=w(null),[s,r]=Oe();async function a(c){o(null);let f=await t.importRecord(c);return typeof f=="string"?f:(o(f),null)}function i({currentTarget:c}){var d;let[f]=(d=c.files)!=null?d:[];c.value="",f&&r(()=>a(f))}return l`
    <button disabled=${s||!t.connected} onClick=${()=>{var c;return(c=e.current)==null?void 0:c.click()}}>
      ${u(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${e} type="file" accept=".json,.txt" hidden onChange=${i} />
    ${n&&l`<p class="caution" role="alert">${R(n)}</p>`}
  `}var Rf=5,Ff=25;function cl(t){let[e,n]=w(xn);return["mine","open","playing","finished"].map(o=>l`<${Hf} key=${o} ...${{...t,which:o,ours:e,onOurs:n}} />`)}function Hf({client:t,which:e,edition:n,ours:o,onOurs:s}){let[r,a]=w(Rf),[{tables:i,more:c},f]=w({tables:[],more:!1});T(()=>{let m=!0;return(e==="mine"?ul(t):qf(t,e,r)).then(p=>{m&&f(p),m&&e==="mine"&&s(p.tables.map(({code:h})=>h))}),()=>{m=!1}},[n,r]);let d=i.filter(({code:m})=>e==="mine"||!o.includes(m));return d.length===0?e==="open"?l`<p class="quiet">${u("lobby.none")}</p>`:null:l`
    <h3>${u(`lobby.${e}`)}</h3>
    <ul>
      ${d.slice(0,r).map(m=>l`<${Wf} key=${m.code} table=${m} ours=${e==="mine"} />`)}
    </ul>
    ${(c||d.length>r)&&l`<button class="plain" onClick=${()=>a(r+Ff)}>${u("lobby.more")}</button>`}
  `}async function ul(t){var o;let{tables:e}=await t.tables({codes:xn(),token:(o=t.identity.me)==null?void 0:o.token}),n=e.filter(({code:s,rematch:r})=>r&&ke(s).length>0&&ke(r).length===0);for(let{code:s,rematch:r=""}of n){for(let a of ke(s).reverse())Te(r,a);kt(r,!0)}return n.some(({rematch:s=""})=>ke(s).length>0)?ul(t):{tables:e.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function qf(t,e,n){let{tables:o,more:s}=await t.tables({status:e});for(;s&&o.length<n;){let r=await t.tables({status:e,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}function Wf({table:t,ours:e}){let{code:n,seats:o,result:s}=t,r=s?0:o.filter(({kind:i})=>i==="empty").length,a=s?"see":e?"return":r?"join":"watch";return l`
    <li>
      <a href=${H(n)} onClick=${M}>
        <span class="code">${n}</span>
        <span class="names">
          ${o.map((i,c)=>i.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${W} of=${t} seat=${c} /><bdi>${E(i)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${u("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${u(`lobby.${a}`)}</span>
      </a>
    </li>
  `}var Gf=["explorer-0","explorer-1","explorer-2","explorer-3","bear"];function fl({client:t,state:{server:e,lobbyEdition:n}}){Ae(u("title"));let o=(s,r)=>l`<a class="button" href="?${s}" onClick=${M}
      ><${q} name=${r} />${u(`lobby.${s}`)}</a
    >`;return l`
    <main class="lobby">
      <${Q} atHome><${ko} /><//>
      <div class="masthead">
        <div class="parade">${Gf.map(s=>l`<${V} name=${s} />`)}</div>
        <h1>${u("title")}</h1>
        <p>${u("lobby.tagline")}</p>
      </div>
      <div class="column">
        <section class="card">
          <${rl} client=${t} server=${e} />
          <nav class="actions">
            ${o("tutorial","play")}${o("puzzle","bulb")}${o("rules","book")}${o("tv","screen")}
          </nav>
        </section>
        <${jt}
          client=${t}
          edition=${n}
          title=${u("event.current")}
          tonight
          most=${3}
        />
        <section class="card tables">
          <h2>${e?u("lobby.tables",{server:e.name}):u("link.connecting")}</h2>
          ${e&&l`<${cl} client=${t} edition=${n} />`}
          <nav class="actions" aria-label=${u("lobby.past")}>
            ${o("history","clock")}${o("ratings","podium")}${o("events","people")}${C("host")&&o("host","key")}
          </nav>
          <${ll} client=${t} />
          ${e&&!t.identity.me&&l`<${Kt} client=${t} />`}
        </section>
      </div>
      <div class="column">
        ${e&&l`<${al} client=${t} server=${e} />`}
        ${e&&l`<section class="card"><${We} label=${u("lobby.invite")} link=${me(e,"./")} /></section>`}
      </div>
      <footer>${u("lobby.credit")}</footer>
    </main>
  `}var Mt=t=>t?`?puzzle=${encodeURIComponent(t)}`:"?puzzle",dl=({today:t,number:e})=>u(t?"puzzle.today":e?"puzzle.number":"puzzle.missed",{number:e}),Fn=({grade:t})=>I("puzzle.grade",`${t}`),Qo=({goal:t})=>I("puzzle.goal",t),Zo=t=>t!=null&&t.best?u("puzzle.streak",{count:t.days,best:t.best}):u("puzzle.streak.none"),$r=(t,e,n)=>e.filter(o=>o.seat===n).map(o=>Ao(t,o)).join(u("list.clause"));function ml(t,e,{kind:n,line:o,seat:s,lacking:r={}}){var c,f;if(I("puzzle.refuted",n)===n)return"";let[{to:a="",cost:i={}}={}]=(c=o==null?void 0:o.steps)!=null?c:[];return u(`puzzle.refuted.${n}`,{name:E(e[s!=null?s:0]),steps:$r(t,(f=o==null?void 0:o.steps)!=null?f:[],s),to:a,cost:Ge(i),lacking:Ge(r)})}function hl({client:t}){var h;let e=de(t,{type:"list_puzzles",token:(h=t.identity.me)==null?void 0:h.token}),[n,o]=w(Number(C("grade","sessionStorage"))||1);if((e==null?void 0:e.type)!=="puzzles")return l`<${fe} title=${u("puzzle.title")} />`;let{problems:s,streak:r}=e,a=s.find($=>$.today),i=[...new Map(s.map($=>[$.grade,Fn($)]))],c=s.filter($=>$.grade===n),f=c.filter(({solved:$})=>$).length,d=$=>(N("grade",`${$}`,"sessionStorage"),o($));function m({puzzle:$,number:g,solved:y}){let b=$e([u("puzzle.number",{number:g}),...y?[u("puzzle.done")]:[]]);return l`<li key=${$}>
      <a
        class=${L({button:!0,solved:y})}
        href=${Mt($)}
        onClick=${M}
        aria-label=${b}
        >${g}${y&&l`<${q} name="done" />`}</a
      >
    </li>`}let p=$=>l`<h3>${Qo($)}</h3>
      <ul class="tiles">
        ${c.filter(({goal:g})=>g===$.goal).map(m)}
      </ul>`;return l`
    <${fe} title=${u("puzzle.title")}>
      <section class="card">
        <p>${u("puzzle.about")}</p>
        <a
          class=${L({button:!0,primary:!(r!=null&&r.today)})}
          href=${Mt()}
          onClick=${M}
          >${(r==null?void 0:r.today)&&l`<${q} name="done" />`}${u("puzzle.today")}${a&&` · ${Fn(a)}`}</a
        >
        <p class="quiet">${Zo(r)}</p>
      </section>
      <section class="card">
        <${te} legend=${u("puzzle.grades")} options=${i} value=${n} onPick=${d} />
        ${r&&l`<p class="quiet">${u("puzzle.count",{count:f,total:c.length})}</p>`}
        ${[...new Map(c.map($=>[$.goal,$])).values()].map(p)}
      </section>
    <//>
  `}function es({board:t,game:e,line:n,look:o="advised"}){let s=(f,d)=>l`<${pt} ...${{board:t,hex:f}}>${d}<//>`,r=n.filter(({kind:f})=>f!=="end");function a({kind:f,at:d="",to:m,spin:p,turned:h}){let $=e.floes[d];if(!$||!["drift","rotate"].includes(f))return null;let g=l`<${qe}
      board=${t}
      id=${$.id}
      degrees=${(h!=null?h:$.turned)*60}
    />`;return f==="drift"?s(m,l`<g class="ghost">${g}</g>`):s(d,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${g}</g
        ><path class="spin" d=${Tn(p==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function i(f){let{at:d,to:m,path:p,gain:h}=f;return p?l`<${Qt} board=${t} ...${f} look=${o} />`:s(m!=null?m:d,[!h&&je(o),h&&l`<g class="gained ${o}" transform="translate(-27 24) scale(0.85)"
          ><circle r="19" /><${dt} items=${h}
        /></g>`])}function c({at:f,to:d,gain:m},p){let h=r.slice(0,p).filter(y=>!y.gain&&y.at===f).length,[$,g]=m?[-44,8]:[-34+24*h,-24-12*h];return s(f!=null?f:d,l`<g class="order ${o}" transform="translate(${$} ${g})"
        ><circle r="14" /><text y="7">${p+1}</text></g
      >`)}return l`
    <g class="plan">
      ${r.map(f=>f.kind==="drift"&&a(f))} ${r.map(i)}
      ${r.map(f=>f.kind==="rotate"&&a(f))}
      ${r.map(f=>l`<${ur} board=${t} way=${f} />`)}
      ${r.map(f=>{var d,m;return Object.keys((d=f.cost)!=null?d:{}).length>0&&s((m=f.to)!=null?m:f.at,l`<${fr} ...${f} />`)})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function ts({board:t,colours:e,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:a,side:i,path:c})=>{let f=`trail colour-${e[s]}`,d=c!=null?c:r&&(a||i)?[r,a!=null?a:[]].flat():void 0;return d?l`<${Qt} ...${{board:t,to:a,side:i,look:f}} path=${d} />`:l`<${pt} board=${t} hex=${o==="take"?void 0:a!=null?a:r}
      >${je(f)}<//
    >`})}function pl(t,e){var $,g,y,b;let[n,o]=w(null),[s,r]=w(null),[a,i]=w(!1),c={puzzle:e||void 0,steps:[]},f=P({tried:(g=($=history.state)==null?void 0:$.tried)!=null?g:c,asked:0}).current,d=(y=t.identity.me)==null?void 0:y.token;async function m(_){let v=++f.asked;i(!0),f.tried=_;let x=await t.query({type:"try_puzzle",..._,token:d});if(v!==f.asked)return;if(i(!1),x.type==="refused"&&_.steps.length>0)return m({..._,steps:[]});if(x.type!=="attempt")return r(x.type==="refused"?x:null);let A=x.steps.map(({step:G})=>G);f.tried={..._,puzzle:x.problem.puzzle,steps:A},history.replaceState({tried:x.status==="solved"||!A.length?null:f.tried},""),o({attempt:x,revision:v})}T(()=>{m(f.tried)},[d]),T(()=>()=>{f.asked++},[]);let p=_=>{a||m({...f.tried,..._})},h=(b=n==null?void 0:n.attempt.steps.map(({seat:_})=>_).lastIndexOf(n.attempt.seat))!=null?b:-1;return{...n,refused:s,pending:a,play:_=>p({steps:[...f.tried.steps,_]}),undo:h<0?void 0:()=>p({steps:f.tried.steps.slice(0,h)}),again:()=>p({steps:[]}),reveal:()=>p({steps:[],reveal:!0})}}function $l({client:t,puzzle:e}){var X,Me,Ut;let n=pl(t,e),{attempt:o,revision:s=0,refused:r,pending:a,play:i,undo:c}=n,f=o?dl(o.problem):u("puzzle.title");Ae(f);let d=Pe=>l`<${Q} rules=${o==null?void 0:o.view.options.rules} tools=${Pe}
      ><h1>${f}</h1>
      ${o&&l`<span class="quiet">${o.problem.solved?u("puzzle.done"):Fn(o.problem)}</span>`}<//
    >`;if(!(o!=null&&o.view.game)||r)return l`<main class="anteroom">
      ${d()}
      <section class="card">
        <p>${r?R(r):u("link.connecting")}</p>
        ${r&&gl()}
      </section>
    </main>`;let{board:m,problem:p,status:h,refutation:$,solution:g,steps:y,seat:b}=o,_=Yf(o,s),v=o.view.game,x=(X=$==null?void 0:$.game)!=null?X:h==="solved"?{...v,decision:void 0}:v,A=y.length,G=g==null?void 0:g.steps.slice(0,A).every(({step:Pe},rt)=>Pe===y[rt].step),J=h==="unfinished"&&G&&(g==null?void 0:g.steps.slice(A))||[],K=(Ut=(Me=$==null?void 0:$.line)==null?void 0:Me.choices)!=null?Ut:J.length?g==null?void 0:g.choices.slice(A):void 0,_e={pending:a,play:i,undo:h==="unfinished"?c:void 0,async explain(Pe,rt){let Dt={puzzle:p.puzzle,steps:y.map(({step:Rt})=>Rt),at:Pe,to:rt},yt=await t.query({type:"explain_puzzle",...Dt});return yt.type==="refused"?R(yt):""}},ie=()=>h==="solved"?l`<${ts} ...${{board:m,steps:y}} colours=${_.view.colours} />`:K&&l`<${es} ...${{board:m,game:x,line:K}} look=${$?"refuted":"advised"} />`,le=p.today&&o.streak?Zo(o.streak):"",j=$?[u("puzzle.failed"),ml(m,_.view.seats,$)]:h==="solved"&&[u("puzzle.solved"),g?u("puzzle.helped"):le];return l`
    <div class="puzzle ${h}">
      <${en}
        ...${{table:_,game:x,player:_e,top:d}}
        latest=${$?[]:_.latest}
        choices=${o.choices}
        now=${Date.now}
        headline=${Qo(p)}
        words=${j||void 0}
        marks=${ie}
        extras=${[J.length>0&&l`<p class="advice" role="status">
              ${u("puzzle.solution",{steps:$r(m,J,b)})}
            </p>`,l`<${jf} ...${{client:t,attempt:o,solving:n}} />`]}
      />
    </div>
  `}function jf({client:t,attempt:{problem:e,status:n,solution:o,following:s,steps:r},solving:a}){let i=!o&&l`<${re}
      label=${u("puzzle.reveal")}
      question=${u("puzzle.reveal.sure")}
      onConfirm=${a.reveal}
    />`,c=e.table?l`<a class="button" href=${H(e.table)} onClick=${M}
        >${u("puzzle.game")}</a
      >`:gl();if(n==="unfinished")return l`<div class="actions aside">${i}${c}</div>
      ${r.length===0&&!o&&l`<p class="quiet aside">${u("puzzle.about")}</p>`}`;if(n!=="solved")return l`<div class="actions">
      <button class="primary" onClick=${a.again}>${u("puzzle.again")}</button>${i}
    </div>`;let f=e.today&&!o&&!t.identity.me;return l`
    <div class="actions">
      <button class="primary" onClick=${()=>Ee(Mt(s))}>
        ${u("puzzle.next")}
      </button>
      ${c}
    </div>
    ${f&&l`<${Se} label=${u("puzzle.streak.name")} name=${ue()} action=${u("common.save")} onName=${d=>be(t,d)} />`}
  `}var gl=()=>l`<a class="button" href="?puzzles" onClick=${M}>${u("puzzle.all")}</a>`;function Yf({board:t,view:e,steps:n,seat:o,problem:s},r){let a=e.seats.map((c,f)=>s.table?c:{...c,name:f===o?Yt(ue()):u("tutorial.rival")}),i={seats:[o],owner:!1};return{seq:0,board:t,view:{...e,seats:a,revision:r},role:i,steps:n,latest:n.slice(-1),chat:[]}}function yl({client:t,table:{code:e,event:n="",last_round:o,result:s}}){var c,f;let r=(c=At(t,n))==null?void 0:c.view,a=l`<h1 class="unseen">${(f=r==null?void 0:r.name)!=null?f:u("title")}</h1>`;if(!r)return a;let i=r.played.map(({tables:d})=>d.indexOf(e)+1).find(Boolean);return l`${a}<a
      class="button plain event-badge"
      href=${ge(n)}
      onClick=${M}
      title=${u("event.standings")}
    >
      <${q} name="podium" /><span class="unseen">${u("event.standings")}</span>
      <span>
        ${o&&!s?l`<b class="caution">${u("event.last_round")}</b>`:u("event.table",{number:i})}
        ${!o&&!s&&l` <${Xt} ...${{client:t,view:r}} />`}
      </span>
    </a>`}var gr=!1,bl=()=>gr;function ns({view:{code:t,chat_count:e=0}}){let[n,o]=w(()=>{var r;return Number((r=C(`read.${t}`))!=null?r:0)}),s=()=>e>n&&(N(`read.${t}`,`${e}`),o(e));return[Math.max(e-n,0),s]}function os({client:t,table:{view:e,role:n,chat:o},onSeen:s}){let[r,[a,i]]=[P(null),w(!1)];T(()=>{let g=new IntersectionObserver(y=>i(gr=y[y.length-1].isIntersecting));return r.current&&g.observe(r.current),()=>(g.disconnect(),gr=!1)},[]),T(()=>{a&&s()},[a,e.chat_count]);let c=t.may("mute"),[[f,d],[m,p]]=[w(""),w(ue)],h=n.seats.length===0&&!ue();async function $(){if(!f.trim()||h&&!await be(t,m))return;d(""),await t.act({type:"say",text:f,name:Yt(ue())})||d(y=>y||f)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${u("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${u("chat.none")}</p>`}
        ${o.map(({number:g,name:y,text:b,colour:_})=>l`
            <p key=${g}>
              ${_===void 0?l`<${q} name="eye" />`:l`<${V} name="explorer-${_}" />`}
              <span><bdi class="speaker">${y}</bdi> <bdi>${b}</bdi></span>
              ${_===void 0&&c&&l`<${ne} glyph="silence" label=${u("chat.mute",{name:y})} onClick=${()=>c({line:g})} />`}
            </p>
          `)}
      </div>
    </div>
    <${he} class="with-button" onSend=${$}>
      ${h&&f&&l`<${Tt} name=${m} onName=${p} />`}
      <input
        ref=${r}
        value=${f}
        onInput=${ee(d)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${u("chat.say")}
        placeholder=${u("chat.say")}
      />
      <button>${u("chat.send")}</button>
    <//>
  `}var Kf=["starts","time","draw_lapsed"],Vf=6e3,Jf=2;function wl({table:t}){let[e,n]=w([]);return T(()=>{if(!(t!=null&&t.heard))return;let{view:o,role:s,seq:r,heard:a}=t,i=s.seats.map(m=>o.seats[m].name),f=a.news.filter(({kind:m,who:p})=>!i.includes(p==null?void 0:p.name)||Kf.includes(m)).map(m=>li(o,m)).filter(Boolean);a.said&&!bl()&&f.push(u("plain.says",{...a.said}));let d=f.map((m,p)=>({text:m,key:`${r} ${p}`}));n(m=>[...m,...d].slice(-Jf)),setTimeout(()=>n(m=>m.filter(p=>!d.includes(p))),Vf)},[t==null?void 0:t.heard]),l`<div class="news-flash" aria-live="polite">
    ${e.map(({text:o,key:s})=>l`<p key=${s}><bdi>${o}</bdi></p>`)}
  </div>`}function _l(t,{view:e,role:{seats:n}}){let[o,s]=w(null),r=e.result&&n.length===1?n[0]:void 0;return T(()=>{r!==void 0&&t.query({type:"review",table:e.code,seat:r}).then(a=>a.type==="debrief"&&s(a))},[r]),o&&r!==void 0?{client:t,view:e,seat:r,debrief:o}:null}function vl({client:t,view:e,seat:n,debrief:{next_level:o="",stand_ins:s=[]}}){let[r,a]=Oe(),c={type:"create",...{...e.options,starter:"chosen",start_when_full:!0},seats:e.seats.length,name:e.seats[n].name},f=()=>a(()=>t.make(c,...s.map(()=>o)));return l`<button class="primary" disabled=${r||!t.connected} onClick=${f}>
    ${u("coach.next",{level:I("level",o)})}
  </button>`}function kl({client:t,view:e,seat:n,debrief:{worst:o,missed:s,stand_ins:r=[]}}){let[a,i]=Oe(),{name:c}=e.seats[n],f={type:"branch",table:e.code,step_count:o==null?void 0:o.step_count,name:c,seat:n},d=()=>i(()=>t.make(f,...r));return l`
    ${s&&l`<div class="offer debrief"><span>${u("coach.missed")}</span><a class="button" href=${Mt(s)} onClick=${M}>${u("coach.missed.find")}</a></div>`}
    ${o&&l`<div class="offer debrief"><span>${u("coach.worst",{...o})}</span><button disabled=${a||!t.connected} onClick=${d}>${u("coach.retry")}</button></div>`}
  `}function xl({client:t,table:{view:e},watching:n,review:o}){let{code:s,rematch:r}=e,[a,i]=w(!1);T(()=>{a&&r&&Ee(H(r))},[a,r]);let c=async()=>i(await t.act({type:"rematch"})),f=!r&&(o==null?void 0:o.debrief.next_level);return l`
    <div class="actions">
      ${f&&l`<${vl} ...${o} />`}
      ${r?l`<a class="button primary" href=${H(r,n)} onClick=${M}
              >${u("ending.next")}</a
            >`:t.may("rematch")&&l`<button class=${f?"":"primary"} onClick=${c}>
              ${u("ending.rematch")}
            </button>`}
      ${e.event&&l`<a class="button primary" href=${ge(e.event)} onClick=${M}>${u("event.standings")}</a>`}
      <a class="button" href="./" onClick=${M}>${u("ending.lobby")}</a>
      <${Hn} code=${s} />
    </div>
    <${yr} view=${e} />
    ${o&&l`<${kl} ...${o} />`}
  `}function yr({view:t}){let{places:e=[],seats:n}=t,s=e.map((r,a)=>a).sort((r,a)=>e[r]-e[a]).map(r=>{let a=l`<bdi>${E(n[r])}</bdi>`,{player:i}=n[r];return l`<li>
      <strong>${u(`place.${e[r]}`)}</strong><${W} of=${t} seat=${r} />
      ${i?l`<a class="player-link" href="?player=${i}" onClick=${M}>${a}</a>`:a}
    </li>`});return s.length>0&&l`<ol class="places" aria-label=${u("ending.places")}>
      ${s}
    </ol>`}var Hn=({code:t})=>l`<${Oo}
    href="tables/${t}/record.json"
    name="iceflow-${t}.json"
    label=${u("table.record")}
  />`;var Xf=[784,1175],Sl,Qf=(Sl=window.AudioContext)!=null?Sl:Reflect.get(window,"webkitAudioContext"),qn;for(let t of["click","keydown"])addEventListener(t,()=>(qn!=null?qn:qn=new Qf).resume(),{capture:!0});function Tl(){let t=qn;!t||oe.sound==="off"||Xf.forEach((e,n)=>{let o=t.currentTime+n*.12,[s,r]=[t.createOscillator(),t.createGain()];s.frequency.value=e,r.gain.setValueAtTime(.15,o),r.gain.exponentialRampToValueAtTime(.001,o+.5),s.connect(r),r.connect(t.destination),s.start(o),s.stop(o+.5)})}var Zf=["opens","prepares"];function El(t,{view:e,steps:n},o,s){var p,h,$;let[r,a]=w(null),i=((p=r==null?void 0:r.answer)==null?void 0:p.type)==="advice"?r.answer:void 0,c=o-((h=r==null?void 0:r.count)!=null?h:0),f=i&&c>0&&c<i.steps.length&&n.slice(o-c,o).every(({step:g},y)=>g===i.steps[y].step),d=r&&r.undos===e.undos&&(c===0||f);async function m(){let g={count:o,undos:e.undos};a(g);let y=await t.query({type:"advise",table:e.code,step_count:o});a(b=>b===g?{...g,answer:y}:b)}return T(()=>{r&&!d&&a(null)},[r,d]),T(()=>{s&&m()},[s&&o]),{ask:m,asked:!!d,answer:d?r.answer:void 0,done:c,line:d&&(($=i==null?void 0:i.choices)==null?void 0:$.slice(c))||[]}}function Al({table:{board:t,view:e},game:n,advice:{ask:o,asked:s,answer:r,done:a},label:i}){let c=P(null);T(()=>{var d;r&&((d=c.current)==null?void 0:d.scrollIntoView({block:"nearest"}))},[r]);function f(){if((r==null?void 0:r.type)==="refused")return R(r);if((r==null?void 0:r.type)!=="advice")return u("study.thinking");let d=r.steps.slice(a).map(m=>{var p,h;return Ao(t,m,(h=(p=n.decision)==null?void 0:p.drawn)==null?void 0:h.id)});return l`${u("study.advice",{steps:d.join(u("list.clause"))})}${" "}<strong
        >${ed(e,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${f()}</p>`:l`<button onClick=${o}>${i}</button>`}function ed({seats:t},e=[]){let n=e.filter(({kind:o})=>I("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:a})=>u(`merit.${o}${Zf.includes(o)&&!a?".free":""}`,{to:s,name:E(t[r]),items:Ge(a!=null?a:{})}));return n.length?u("coach.why",{merits:n.join(u("coach.and"))}):u("coach.no_merit")}var ss=(t,e)=>Math.max(t.filter(n=>n.step_count<=e).length-1,0),tn=(t,e)=>t.slice(0,e+1).filter(({seat:n})=>n!==void 0).length,rs=(t,{percents:e=[]})=>$e(e.map((n,o)=>`${E(t.seats[o])} ${n}%`));var[br,It,zl,wr,_r]=[300,84,30,9,14],td=7;function Ml({view:t,analysis:{standings:e,turning_points:n},count:o,onPick:s}){var $;let r=e.length-1,a=g=>g/(r||1)*br,i=g=>(1-g)*It,c=ss(e,o),f=a(1),d=($=[1,2,5,10,20,50,100].find(g=>r/g<=td))!=null?$:100,m=e.flatMap(({seat:g},y)=>g!==void 0&&tn(e,y)%d===0?y:[]);function p(g){var x;let y=e.map(A=>A.step_count),[b,_]=[y.filter(A=>A<o).pop(),y.find(A=>A>o)],v={ArrowLeft:b,ArrowDown:b,ArrowRight:_,ArrowUp:_,Home:y[0],End:y[r]};g.key in v&&(g.preventDefault(),s((x=v[g.key])!=null?x:o))}let h=g=>l`
    <g class="colour-${t.colours[g]}">
      <polyline
        points=${e.map(({chances:y},b)=>`${a(b)},${i(y[g])}`).join(" ")}
      />
      <use
        href="#explorer-${t.colours[g]}"
        transform="translate(${a(c)} ${i(e[c].chances[g])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-zl} ${-wr} ${br+zl+wr} ${It+wr+_r}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${u("study.after",{turn:tn(e,c)})}: ${rs(t,e[c])}"
      onKeyDown=${p}
      aria-label=${u("study.chart")}
    >
      ${e.map(({step_count:g,seat:y},b)=>y!==void 0&&n.includes(g)&&l`<rect class="turning" x=${a(b-1)} width=${f} height=${It} />`)}
      ${[0,.5,1].map(g=>l`<path class="level" d="M0 ${i(g)}H${br}" /><text x="-6" y=${i(g)+3}>${g*100}%</text>`)}
      <text x="-6" y=${It+_r-2}>${u("study.turn")}</text>
      ${m.map(g=>l`<text class="tick" x=${a(g)} y=${It+_r-2}>${tn(e,g)}</text>`)}
      <path class="now" d="M${a(c)} 0V${It}" />
      ${t.seats.map((g,y)=>h(y))}
      ${e.map(({step_count:g},y)=>l`<rect class="target" x=${a(y)-f/2} width=${f} height=${It} onClick=${()=>s(g)} />`)}
    </svg>
    <ul class="legend">
      ${t.seats.map((g,y)=>{var b;return l`<li><${W} of=${t} seat=${y} /><bdi>${E(g)}</bdi>${(b=e[c].percents)==null?void 0:b[y]}%</li>`})}
    </ul>
  `}function Il(t,{view:e}){var a,i;let[n,o]=w(null),s=!!t.may("analyse"),r=e.seats.filter(c=>c.out).length;return T(()=>{var c;!s||(c=e.game)!=null&&c.setup||t.query({type:"analyse",table:e.code}).then(f=>f.type==="analysis"&&o(f))},[s,(a=e.game)==null?void 0:a.turn,(i=e.game)==null?void 0:i.setup,e.status,r,t.state.server]),s&&(n!=null&&n.standings.length)?n:null}function Cl({view:t,analysis:{standings:e},count:n}){var r;let o=e[ss(e,n)];if(t.result&&n===t.step_count&&t.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${u("study.chances")}: ${rs(t,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${u("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((a,i)=>l`<span class="colour-${t.colours[i]}" style=${{flexGrow:a}}
            ><span><${W} of=${t} seat=${i} />${a}%</span></span
          >`)}
    </div>
  `}function vr({standings:t,turning_points:e}){return e.map(n=>{var d;let o=t.findIndex(m=>m.step_count===n&&m.seat!==void 0),[s,{percents:r=[],seat:a=0,swung:i=a}]=[t[o-1],t[o]],[c,f]=[(d=s.percents)==null?void 0:d[i],r[i]];return{start:s.step_count,turn:tn(t,o),seat:a,swung:i,from:c,to:f}})}function Pl({view:t,analysis:e,count:n,onStep:o,onPick:s}){let r=vr(e).map(({start:a,turn:i,seat:c,swung:f,from:d,to:m})=>{let[p,h]=[E(t.seats[c]),E(t.seats[f])],$={turn:i,player:p,name:h,before:`${d}%`,after:`${m}%`};return l`
      <li key=${a}>
        <button class="plain" onClick=${()=>s(a)}>
          <${W}
            of=${t}
            seat=${c}
          />${u(c===f?"study.swing":"study.swing.other",$)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${u("study.title")}>
      <${Ml} ...${{view:t,analysis:e,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${u("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}var nd=900;function Ol(t,{view:e,steps:n}){let[o,s]=w(1/0),[r,a]=w(null),[i,c]=w(!1),f=o>=e.step_count,d=Math.min(o,e.step_count),m=g=>s(g<e.step_count?g:1/0);function p(g,y){let b=g;for(;b>0&&n[b-1]&&!Et(n[b-1]);)b+=y;return Math.max(b,0)}let h=()=>p(d+1,1),$=()=>p(p(d,-1)-1,-1);return T(()=>{if(f&&(o<1/0||r)&&(s(1/0),a(null),c(!1)),f)return;let g=!0;return t.query({type:"look_back",table:e.code,step_count:d}).then(y=>g&&y.type==="past"&&a(y)),()=>{g=!1}},[f||d,e.undos]),T(()=>{if(!i||f||(r==null?void 0:r.step_count)!==d)return;let g=setTimeout(()=>m(h()),nd);return()=>clearTimeout(g)},[i,o,r]),{past:f?null:r,live:f,count:d,playing:i,later:h,earlier:$,go:(g,y=!1)=>(m(g),c(y))}}function Bl({rewind:{live:t,count:e,playing:n,later:o,earlier:s,go:r},total:a,from:i}){return l`
    <div class="rewind">
      <${ne} glyph="back" label=${u("rewind.back")} onClick=${()=>r(s())} />
      <${ne}
        glyph=${n?"pause":"play"}
        label=${u(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(t?i:e,!n)}
      />
      <input
        type="range"
        min="0"
        max=${a}
        value=${e}
        aria-label=${u("rewind.slider")}
        onInput=${ee(c=>r(Number(c)))}
      />
      <${ne}
        glyph="next"
        label=${u("rewind.next")}
        disabled=${t}
        onClick=${()=>r(o())}
      />
    </div>
  `}function Ll({client:t,table:e,game:n,watching:o,rewind:s,from:r,playing:a,advice:i}){var $;let{view:c}=e,{past:f,count:d}=s,m=_l(t,e),p=g=>t.may("advise")&&l`<${Al} label=${u(g)} ...${{table:e,game:n,advice:i}} />`,h=t.may("branch")&&l`<${od} ...${{client:t,table:e,count:d}} />`;return[(!a||!s.live)&&l`<${Bl} ...${{rewind:s,from:r}} total=${c.step_count} />`,!c.result&&l`<${Io} ...${{client:t,table:e,watching:o}} />`,l`<div class="actions">
      ${f?[l`<button class="primary" onClick=${()=>s.go(1/0)}>
                ${u(c.result?"rewind.end":"rewind.live")}
              </button>`,h,f.game.decision&&p("study.ask")]:[(($=c.result)==null?void 0:$.reason)==="unfinished"&&h,Ye(e).length>1&&p("study.hint")]}
    </div>`,!f&&c.result&&l`<${xl} ...${{client:t,table:e,watching:o,review:m}} />`]}function od({client:t,table:{view:e,role:n},count:o}){let[[s,r],[a,i]]=[w(!1),Oe()];if(!s)return U("study.branch",()=>r(!0));let c=f=>{let m=n.seats.includes(f)&&!t.identity.me?e.seats[f].name:Yt(ue());i(()=>t.make({type:"branch",table:e.code,step_count:o,name:m,seat:f}))};return l`
    <span class="asking" role="group" aria-label=${u("study.branch.as")}>
      <span>${u("study.branch.as")}</span>
      ${e.seats.map((f,d)=>l`<button disabled=${a||!t.connected} onClick=${()=>c(d)}>
            <${W} of=${e} seat=${d} /><bdi>${E(f)}</bdi>
          </button>`)}
      ${U("action.cancel",()=>r(!1))}
    </span>
  `}var sd=600;function Nl({table:{steps:t,view:e},seen:n,shown:o,onPick:s}){let r=Ue(()=>{let a=Math.max(t.length-sd,0);return t.slice(a).map((i,c)=>({played:i,count:a+c+1})).filter(({played:i})=>Et(i)).reverse().map(({played:i,count:c})=>{var d;let f=(d=i.seat)!=null?d:0;return l`
          <li
            key=${c}
            class=${L({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${W} of=${e} seat=${f} />
            <span><bdi>${zo(e,i,c)}</bdi> ${Eo(i)}</span>
          </li>
        `})},[t,n,o,e.seats,oe.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${u("table.moves.label")}>
    ${r}
  </ol>`}function as({client:t,table:e,game:n,watching:o,top:s,aside:r}){var gn,yn,bn,wn;let{board:a,view:i,role:c,steps:f}=e,d=Ol(t,e),{past:m}=d,p=Il(t,e),h=!!(p&&!r&&vr(p).some(({start:D})=>D===(m==null?void 0:m.step_count))),$=El(t,e,(gn=m==null?void 0:m.step_count)!=null?gn:i.step_count,h&&!!t.may("advise")),[[g,y],[b,_]]=[w(""),ns(e)],v=c.seats.find(D=>{var Ve;return D===((Ve=n.decision)==null?void 0:Ve.seat)}),x=ci(f,v!=null?v:c.seats[0]);T(()=>{v!==void 0&&Tl()},[v]);let A={pending:t.state.pending,play:D=>t.decide(i,D),undo:!m&&c.seats.includes((yn=i.may_undo)!=null?yn:-1)?()=>t.decide(i):void 0,async explain(D,Ve){let at=await t.query({type:"explain",table:i.code,at:D,to:Ve});return at.type==="refused"?R(at):""}},G=(bn=m==null?void 0:m.step_count)!=null?bn:f.length,J=m?f.slice(Math.max(G-1,0),G):e.latest,K=J.filter(Et).slice(-3).map(D=>`${zo(i,D,G)} ${Eo(D)}`);function _e({origin:D,target:Ve}){var bt;if($.line.length>0)return l`<${es} board=${a} game=${(bt=m==null?void 0:m.game)!=null?bt:n} line=${$.line} />`;let at=m?J:f.slice(x);return!D&&!Ve&&l`<${ts} board=${a} colours=${i.colours} steps=${at} />`}let ie=i.result||x===f.length?0:x,le=c.seats.length>0&&!i.result,j=[p&&!le&&l`<${Cl} ...${{view:i,analysis:p}} count=${d.count} />`,r&&l`<${yr} view=${i} />`,!r&&l`<${Ll}
        ...${{client:t,table:e,watching:o,rewind:d,from:ie,playing:le,advice:$}}
        game=${(wn=m==null?void 0:m.game)!=null?wn:n}
      />`],X=m&&u("rewind.showing",{count:m.step_count,total:i.step_count}),Me=Ye(e).length>0,Ut=m?{game:m.game,choices:[],table:{...e,view:rd(i,m.step_count)},words:Me?[u("rewind.ours"),X]:[X,K.join(" ")]}:{game:n,choices:Ye(e),advised:$.line[0]},Pe=(D,Ve)=>(d.go(D,Ve),scrollTo(0,0)),rt=l`<${Nl}
    ...${{table:e,seen:x}}
    shown=${d.count}
    onPick=${r?void 0:Pe}
  />`,Dt=l`<button class="plain" onClick=${()=>Pe(ie,!0)}>
    <${q} name="play" />${u("rewind.play")}
  </button>`,yt={moves:{title:u("table.moves"),content:[le&&Dt,rt]},chat:{title:u("chat.title"),content:l`<${os} ...${{client:t,table:e,onSeen:_}} />`,unread:b},...p&&{study:{title:u("study.title"),content:l`<${Pl}
          ...${{view:i,analysis:p}}
          count=${d.count}
          onStep=${d.go}
          onPick=${Pe}
        />`}}};function Rt(){y("chat"),scrollTo(0,document.body.scrollHeight)}let lo=b>0&&!r&&l`<button
      class="plain square to-chat"
      aria-label=${u("chat.unread",{count:b})}
      onClick=${Rt}
    >
      <${q} name="chat" /><span class="badge">${b}</span>
    </button>`;return l`
    <${en}
      ...${{table:e,latest:J,player:A,marks:_e,extras:j,waiting:Me,...Ut}}
      top=${D=>s(r?null:[lo,D])}
      now=${()=>t.now()}
    >
      ${r?l`<section class="panels">
              ${r}
              <div class="panel">${rt}</div>
            </section>`:l`<${Ho} panels=${yt} picked=${g} onPick=${y} />`}
    <//>
    <p class="unseen announcer" aria-live="polite">${m?"":K.join(" ")}</p>
  `}function rd(t,e){let n=t.seats.map(o=>{var s;return((s=o.out_at)!=null?s:t.step_count)<e?o:{...o,out:void 0}});return{...t,seats:n}}function is({client:t,table:{view:e},seat:n}){let[o,s]=w(!1),r=t.identity.state.players.find(({number:c})=>c===e.seats[n].player),a=t.may("rename",n);async function i(c){if(r){let{type:d}=await t.tell({type:"rename_player",token:r.token,name:c});return s(d==="refused")}let f=await be(t,c);f&&await(a==null?void 0:a(f))&&s(!1)}return r||a?o?l`<${Se}
    name=${e.seats[n].name}
    action=${u("common.save")}
    onName=${i}
  />`:U("menu.rename",()=>s(!0)):null}var kr=(t,e)=>t&&(()=>(e(),t()));function Ul(t){let{client:e,table:n,server:o,close:s}=t,{code:r,status:a,seats:i,clocks:c,spectators_muted:f}=n.view,d=P(a);return T(()=>{a!==d.current&&s()},[a]),l`
    <ul class="seats">
      ${i.map(({kind:m},p)=>m!=="empty"&&l`<${ad} ...${t} seat=${p} />`)}
    </ul>
    <p class="quiet">${Vt(n.view)}</p>
    <div class="actions">
      ${we("menu.draw",kr(e.may("offer_draw"),s))}
      ${U(c!=null&&c.paused?"menu.resume":"menu.pause",e.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${U(f?"menu.unmute_spectators":"menu.mute_spectators",e.may("mute"),{muted:!f})}
      ${we("menu.close",kr(e.may("close"),s))}
    </div>
    <h3>${u("menu.share")}</h3>
    <${We} label=${u("seating.invite")} link=${me(o,H(r))} />
    <${In} label=${u("menu.watch_link")} link=${me(o,H(r,!0))} />
    <div class="actions">
      <a class="button" href="${H(r)}&tv" onClick=${M}
        ><${q} name="screen" />${u("tv.title")}</a
      >
      ${n.view.game&&l`<${Hn} code=${r} />`}
    </div>
  `}function ad({client:t,table:e,server:n,watching:o,close:s,seat:r}){let{view:a,role:i}=e,{muted:c}=a.seats[r],[f,d]=w(void 0),m=t.may("hand_over",r);async function p(){let b=xe();await(m==null?void 0:m({new_token:b}))&&d(b)}let{players:h}=t.identity.state,$=h.find(({number:b})=>b===a.seats[r].player),g=h.some(({token:b})=>b===t.token),y=i.seats.includes(r)&&!a.result;return l`
    <li>
      <${W} of=${a} seat=${r} /><${Dn} table=${e} seat=${r} />
      <span class="actions">
        <${is} ...${{client:t,table:e,seat:r}} />
        ${y&&($?l`<${nr} client=${t} token=${$.token} link=${H(a.code)} />`:!g&&U("menu.move_seat",()=>d(t.token)))}
        ${we("menu.resign",kr(t.may("resign",r),s))}
        ${U("menu.lend",t.may("lend",r))}
        ${!o&&l`<${er} ...${{client:t,seat:r}} />`}
        ${U(c?"menu.unmute":"menu.mute",t.may("mute",r),{muted:!c})}
        ${we("menu.hand_over",m&&p)}
        ${we("menu.remove",t.may("remove",r))}
      </span>
      ${f&&l`<${We} label=${u("menu.seat_link")} link=${me(n,`${H(a.code)}#seat=${f}`)} />`}
    </li>
  `}function Dl(t){let{client:e,table:n,server:o,watching:s}=t,{view:r,role:a}=n,{code:i}=r,[,c]=ns(n);return l`
    <section class="card seating">
      <h2>${u("seating.heading",{code:i})}</h2>
      <p class="quiet">${[...id(r.options),Vt(r)].join(" ")}</p>
      ${!s&&l`<${ld} key=${a.seats.length} ...${t} />`}
      <ul class="seats">
        ${r.seats.map((f,d)=>l`<${cd} ...${t} seat=${d} />`)}
      </ul>
      <${Io} ...${t} />
      <${ud} ...${t} />
      ${r.origin&&l`<${dd} ...${t} />`}
    </section>
    <section class="card">
      <${We} label=${u("seating.invite")} link=${me(o,H(i))} />
    </section>
    <section class="card panel"><${os} ...${{client:e,table:n,onSeen:c}} /></section>
  `}function id({rules:t,board:e="",floes:n,quick_start:o,starter:s,clock:r,fair_start:a,hints:i}){var f;let c=r&&u("seating.clock",{minutes:Math.round(r.seconds/6)/10,increment:(f=r.increment)!=null?f:0});return[u("seating.board",{board:I("board.name",e)}),u(`seating.rules.${t}`),u(`seating.floes.${n}`),u(`seating.quick.${o}`),s!=="chosen"&&u(`seating.${s}`),c,a&&u("seating.fair_start"),i&&u("seating.hints")].filter(Boolean)}function ld({client:t,table:{view:e,role:n}}){let o=n.seats.length>0,s=e.seats.findIndex(({kind:c})=>c==="empty"),r=t.may("join",s);if(!r)return null;async function a(c){let f=await be(t,c);f&&(r==null||r({...f,seat:o?s:void 0}))}let{me:i}=t.identity;return i&&!o?l`<button class="primary" onClick=${()=>a("")}>
      <bdi>${u("seating.sit_as",{name:i.name})}</bdi>
    </button>`:o?l`<${Se}
        label=${u("name.other")}
        name=""
        action=${u("seating.share")}
        onName=${a}
      />`:l`<${Se} primary name=${ue()} action=${u("seating.sit")} onName=${a} />`}function cd({client:t,table:e,server:n,seat:o}){var h;let{view:s,role:r}=e,{kind:a}=s.seats[o],[i,c]=[t.may("add_bot",o),t.may("vacate",o)],f=((h=s.origin)==null?void 0:h.seats[o].name)&&E(s.origin.seats[o]),d=$=>{let g=I("level",$);return l`<button
      aria-label=${u("seating.bot",{level:g})}
      onClick=${()=>i==null?void 0:i({level:$})}
    >
      ${g}
    </button>`},p=a==="person"&&!r.seats.includes(o)?we("menu.remove",c):U(r.seats.includes(o)?"seating.leave":"menu.remove",c);return l`
    <li class=${a}>
      <${W} of=${s} seat=${o} />
      ${a==="empty"?l`<span class="name quiet">${u(i?"seating.empty.bot":"seating.empty")}</span
              ><span class="actions">${i&&n.levels.map(d)}</span>`:l`<${Dn} table=${e} seat=${o} /><span class="actions"
                ><${is} ...${{client:t,table:e,seat:o}} />${p}</span
              >`}
      ${f&&l`<small class="quiet before">${u("seating.before",{name:f})}</small>`}
    </li>
  `}function ud(t){let{client:e,table:n}=t,{seats:o,options:s,origin:r}=n.view,[a,i]=w(0);if(o.some(({kind:m})=>m==="empty"))return l`<p role="status">${u("seating.fill")}</p>`;let[c,f]=[e.may("start"),s.starter==="vote"],d=o.map((m,p)=>[p,l`<bdi>${E(m)}</bdi>`]);return l`
    ${f&&l`<${fd} ...${t} />`}
    ${c?l`
            ${s.starter==="chosen"&&!r&&l`<${te} legend=${u("new.starter")} options=${d} value=${a} onPick=${i} />`}
            <button class=${f?"":"primary"} onClick=${()=>c({first:a})}>
              ${u(f?"vote.close":"seating.start")}
            </button>
          `:!f&&l`<p role="status">${u("seating.waiting")}</p>`}
  `}function fd({client:t,table:{view:e,role:n}}){let{seats:o}=e,s=o.filter(({kind:i})=>i==="person"),r=s.filter(({vote:i})=>i!==void 0).length,a=i=>l`
    <fieldset class="ballot">
      <legend>${u("vote.ballot",{name:o[i].name})}</legend>
      <div class="actions">
        ${o.map((c,f)=>!c.level&&l`<button
              aria-pressed=${o[i].vote===f}
              onClick=${()=>{var d;return(d=t.may("vote",i))==null?void 0:d({best:f})}}
            >
              <bdi>${E(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${V} name="bear" /><span role="status"
        >${u("vote.call",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(a)}
  `}function dd({client:t,table:{board:e,view:n}}){let[o,s]=w(null);T(()=>{let i={type:"look_back",table:n.code,step_count:n.step_count};t.query(i).then(c=>c.type==="past"&&s(c.game))},[]);let{width:r,height:a}=se(e);return l`<div
    class="board"
    role="img"
    aria-label=${u("seating.outset")}
    style=${{"--shape":r/a}}
  >
    ${o&&l`<${mt} ...${{board:e,game:o}} colours=${n.colours} latest=${[]} />`}
  </div>`}function Rl({client:t,state:e,code:n,watching:o}){let{server:s,noTable:r}=e,a=xr(t,n,o);Ae(u(a&&Ye(a).length?"title.ours":"title.table",{code:n})),pi(a==null?void 0:a.view);let i={client:t,table:a,server:s,watching:o},c=p=>a&&l`<${Ul} ...${i} close=${p} />`,f=p=>l`<${Q} rules=${a==null?void 0:a.view.options.rules} ...${{menu:c,tools:p}}
      >${a!=null&&a.view.event?l`<${yl} client=${t} table=${a.view} />`:l`<${Sr} table=${a} />`}<//
    >`,d=r?R(r):(a==null?void 0:a.view.result)&&u("result.closed"),m=()=>l`
    <main class=${L({anteroom:!0,wide:a&&!d})}>
      ${f()}
      ${a&&!d?l`<${Dl} ...${i} />`:l`
              <section class="card">
                <p>${d||u("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${Hn} code=${n} />`}
                ${d&&l`<a class="button" href="./" onClick=${M}>${u("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${a!=null&&a.view.game?l`<${as} ...${i} top=${f} game=${a.view.game} />`:m()}
    <${wl} table=${a} />
  `}function xr(t,e,n){var o;return ve(()=>(t.follow(e,n),()=>t.unfollow()),[]),((o=t.state.table)==null?void 0:o.view.code)===e?t.state.table:null}function Sr({table:t}){let e=t==null?void 0:t.view.spectators;return l`
    <h1>${u("title")}</h1>
    <span class="code">${t==null?void 0:t.view.code}</span>
    ${!!e&&l`<span class="quiet audience" role="img" aria-label=${u("table.spectators",{count:e})} title=${u("table.spectators",{count:e})}><${q} name="eye" />${e}</span>`}
  `}function Wn({server:t,link:e="./",code:n,words:o=u("tv.join")}){return l`
    <div class="join-code">
      <${Qs} link=${me(t,e)} />
      <p>
        <span class="quiet">${o}</span>
        <strong>${me(t,"./").replace(/^http:\/\/|\/$/g,"")}</strong>
        <span class="code">${n}</span>
      </p>
    </div>
  `}function Fl(t){let e=t.length,n=0,o=0;for(;o<e;){let s=t.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<e){let r=t.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function md(t,e,n){let o=t.length,s=n,r=0;for(;r<o;){let a=t.charCodeAt(r++);if((a&4294967168)===0){e[s++]=a;continue}else if((a&4294965248)===0)e[s++]=a>>6&31|192;else{if(a>=55296&&a<=56319&&r<o){let i=t.charCodeAt(r);(i&64512)===56320&&(++r,a=((a&1023)<<10)+(i&1023)+65536)}(a&4294901760)===0?(e[s++]=a>>12&15|224,e[s++]=a>>6&63|128):(e[s++]=a>>18&7|240,e[s++]=a>>12&63|128,e[s++]=a>>6&63|128)}e[s++]=a&63|128}}var hd=new TextEncoder,pd=50;function $d(t,e,n){hd.encodeInto(t,e.subarray(n))}function Hl(t,e,n){t.length>pd?$d(t,e,n):md(t,e,n)}var gd=4096;function Tr(t,e,n){let o=e,s=o+n,r=[],a="";for(;o<s;){let i=t[o++];if((i&128)===0)r.push(i);else if((i&224)===192){let c=t[o++]&63;r.push((i&31)<<6|c)}else if((i&240)===224){let c=t[o++]&63,f=t[o++]&63;r.push((i&31)<<12|c<<6|f)}else if((i&248)===240){let c=t[o++]&63,f=t[o++]&63,d=t[o++]&63,m=(i&7)<<18|c<<12|f<<6|d;m>65535&&(m-=65536,r.push(m>>>10&1023|55296),m=56320|m&1023),r.push(m)}else r.push(i);r.length>=gd&&(a+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(a+=String.fromCharCode(...r)),a}var yd=new TextDecoder,bd=200;function wd(t,e,n){let o=t.subarray(e,e+n);return yd.decode(o)}function ql(t,e,n){return n>bd?wd(t,e,n):Tr(t,e,n)}var Ct=class{type;data;constructor(e,n){this.type=e,this.data=n}};var ze=class t extends Error{constructor(e){super(e);let n=Object.create(t.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:t.name})}};function Wl(t,e,n){let o=n/4294967296,s=n;t.setUint32(e,o),t.setUint32(e+4,s)}function ls(t,e,n){let o=Math.floor(n/4294967296),s=n;t.setUint32(e,o),t.setUint32(e+4,s)}function cs(t,e){let n=t.getInt32(e),o=t.getUint32(e+4);return n*4294967296+o}function Gl(t,e){let n=t.getUint32(e),o=t.getUint32(e+4);return n*4294967296+o}var _d=-1,vd=4294967296-1,kd=17179869184-1;function xd({sec:t,nsec:e}){if(t>=0&&e>=0&&t<=kd)if(e===0&&t<=vd){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,t),n}else{let n=t/4294967296,o=t&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,e<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,e),ls(o,4,t),n}}function Sd(t){let e=t.getTime(),n=Math.floor(e/1e3),o=(e-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function Td(t){if(t instanceof Date){let e=Sd(t);return xd(e)}else return null}function Ed(t){let e=new DataView(t.buffer,t.byteOffset,t.byteLength);switch(t.byteLength){case 4:return{sec:e.getUint32(0),nsec:0};case 8:{let n=e.getUint32(0),o=e.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=cs(e,4),o=e.getUint32(0);return{sec:n,nsec:o}}default:throw new ze(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${t.length}`)}}function Ad(t){let e=Ed(t);return new Date(e.sec*1e3+e.nsec/1e6)}var jl={type:_d,encode:Td,decode:Ad};var us=class us{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(jl)}register({type:e,encode:n,decode:o}){if(e>=0)this.encoders[e]=n,this.decoders[e]=o;else{let s=-1-e;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(e,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(e,n);if(r!=null){let a=-1-o;return new Ct(a,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(e,n);if(r!=null){let a=o;return new Ct(a,r)}}}return e instanceof Ct?e:null}decode(e,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(e,n,o):new Ct(n,e)}};it(us,"defaultCodec",new us);var nn=us;function zd(t){return t instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&t instanceof SharedArrayBuffer}function Gn(t){return t instanceof Uint8Array?t:ArrayBuffer.isView(t)?new Uint8Array(t.buffer,t.byteOffset,t.byteLength):zd(t)?new Uint8Array(t):Uint8Array.from(t)}var Md=100,Id=2048,fs=class t{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(e){var n,o,s,r,a,i,c,f;this.extensionCodec=(n=e==null?void 0:e.extensionCodec)!=null?n:nn.defaultCodec,this.context=e==null?void 0:e.context,this.useBigInt64=(o=e==null?void 0:e.useBigInt64)!=null?o:!1,this.maxDepth=(s=e==null?void 0:e.maxDepth)!=null?s:Md,this.initialBufferSize=(r=e==null?void 0:e.initialBufferSize)!=null?r:Id,this.sortKeys=(a=e==null?void 0:e.sortKeys)!=null?a:!1,this.forceFloat32=(i=e==null?void 0:e.forceFloat32)!=null?i:!1,this.ignoreUndefined=(c=e==null?void 0:e.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(f=e==null?void 0:e.forceIntegerToFloat)!=null?f:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new t({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(e){if(this.entered)return this.clone().encodeSharedRef(e);try{return this.entered=!0,this.reinitializeState(),this.doEncode(e,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(e){if(this.entered)return this.clone().encode(e);try{return this.entered=!0,this.reinitializeState(),this.doEncode(e,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(e,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);e==null?this.encodeNil():typeof e=="boolean"?this.encodeBoolean(e):typeof e=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(e):this.encodeNumber(e):typeof e=="string"?this.encodeString(e):this.useBigInt64&&typeof e=="bigint"?this.encodeBigInt64(e):this.encodeObject(e,n)}ensureBufferSizeToWrite(e){let n=this.pos+e;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(e){let n=new ArrayBuffer(e),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(e){e===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(e){!this.forceIntegerToFloat&&Number.isSafeInteger(e)?e>=0?e<128?this.writeU8(e):e<256?(this.writeU8(204),this.writeU8(e)):e<65536?(this.writeU8(205),this.writeU16(e)):e<4294967296?(this.writeU8(206),this.writeU32(e)):this.useBigInt64?this.encodeNumberAsFloat(e):(this.writeU8(207),this.writeU64(e)):e>=-32?this.writeU8(224|e+32):e>=-128?(this.writeU8(208),this.writeI8(e)):e>=-32768?(this.writeU8(209),this.writeI16(e)):e>=-2147483648?(this.writeU8(210),this.writeI32(e)):this.useBigInt64?this.encodeNumberAsFloat(e):(this.writeU8(211),this.writeI64(e)):this.encodeNumberAsFloat(e)}encodeNumberAsFloat(e){this.forceFloat32?(this.writeU8(202),this.writeF32(e)):(this.writeU8(203),this.writeF64(e))}encodeBigInt64(e){e>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(e)):(this.writeU8(211),this.writeBigInt64(e))}writeStringHeader(e){if(e<32)this.writeU8(160+e);else if(e<256)this.writeU8(217),this.writeU8(e);else if(e<65536)this.writeU8(218),this.writeU16(e);else if(e<4294967296)this.writeU8(219),this.writeU32(e);else throw new Error(`Too long string: ${e} bytes in UTF-8`)}encodeString(e){let o=Fl(e);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),Hl(e,this.bytes,this.pos),this.pos+=o}encodeObject(e,n){let o=this.extensionCodec.tryToEncode(e,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(e))this.encodeArray(e,n);else if(ArrayBuffer.isView(e))this.encodeBinary(e);else if(typeof e=="object")this.encodeMap(e,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(e)}`)}encodeBinary(e){let n=e.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=Gn(e);this.writeU8a(o)}encodeArray(e,n){let o=e.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of e)this.doEncode(s,n+1)}countWithoutUndefined(e,n){let o=0;for(let s of n)e[s]!==void 0&&o++;return o}encodeMap(e,n){let o=Object.keys(e);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(e,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let a=e[r];this.ignoreUndefined&&a===void 0||(this.encodeString(r),this.doEncode(a,n+1))}}encodeExtension(e){if(typeof e.data=="function"){let o=e.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(e.type),this.writeU8a(o);return}let n=e.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(e.type),this.writeU8a(e.data)}writeU8(e){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,e),this.pos++}writeU8a(e){let n=e.length;this.ensureBufferSizeToWrite(n),this.bytes.set(e,this.pos),this.pos+=n}writeI8(e){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,e),this.pos++}writeU16(e){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,e),this.pos+=2}writeI16(e){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,e),this.pos+=2}writeU32(e){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,e),this.pos+=4}writeI32(e){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,e),this.pos+=4}writeF32(e){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,e),this.pos+=4}writeF64(e){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,e),this.pos+=8}writeU64(e){this.ensureBufferSizeToWrite(8),Wl(this.view,this.pos,e),this.pos+=8}writeI64(e){this.ensureBufferSizeToWrite(8),ls(this.view,this.pos,e),this.pos+=8}writeBigUint64(e){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,e),this.pos+=8}writeBigInt64(e){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,e),this.pos+=8}};function Er(t,e){return new fs(e).encodeSharedRef(t)}function ds(t){return`${t<0?"-":""}0x${Math.abs(t).toString(16).padStart(2,"0")}`}var Cd=16,Pd=16,ms=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(e=Cd,n=Pd){this.maxKeyLength=e,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(e){return e>0&&e<=this.maxKeyLength}find(e,n,o){let s=this.caches[o-1];e:for(let r of s){let a=r.bytes;for(let i=0;i<o;i++)if(a[i]!==e[n+i])continue e;return r.str}return null}store(e,n){let o=this.caches[e.length-1],s={bytes:e,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(e,n,o){let s=this.find(e,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=Tr(e,n,o),a=Uint8Array.prototype.slice.call(e,n,n+o);return this.store(a,r),r}};var Ar="array",Kn="map_key",Kl="map_value",Od=t=>{if(typeof t=="string"||typeof t=="number")return t;throw new ze("The type of key must be string or number but "+typeof t)},zr=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(e){let n=this.getUninitializedStateFromPool();n.type=Ar,n.position=0,n.size=e,n.array=new Array(e)}pushMapState(e){let n=this.getUninitializedStateFromPool();n.type=Kn,n.readCount=0,n.size=e,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let e={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(e)}return this.stack[this.stackHeadPosition]}release(e){if(this.stack[this.stackHeadPosition]!==e)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(e.type===Ar){let o=e;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(e.type===Kn||e.type===Kl){let o=e;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},Yn=-1,Mr=new DataView(new ArrayBuffer(0)),Bd=new Uint8Array(Mr.buffer);try{Mr.getInt8(0)}catch(t){if(!(t instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var Yl=new RangeError("Insufficient data"),Ld=new ms,hs=class t{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=Mr;bytes=Bd;headByte=Yn;stack=new zr;entered=!1;constructor(e){var n,o,s,r,a,i,c,f,d;this.extensionCodec=(n=e==null?void 0:e.extensionCodec)!=null?n:nn.defaultCodec,this.context=e==null?void 0:e.context,this.useBigInt64=(o=e==null?void 0:e.useBigInt64)!=null?o:!1,this.rawStrings=(s=e==null?void 0:e.rawStrings)!=null?s:!1,this.maxStrLength=(r=e==null?void 0:e.maxStrLength)!=null?r:4294967295,this.maxBinLength=(a=e==null?void 0:e.maxBinLength)!=null?a:4294967295,this.maxArrayLength=(i=e==null?void 0:e.maxArrayLength)!=null?i:4294967295,this.maxMapLength=(c=e==null?void 0:e.maxMapLength)!=null?c:4294967295,this.maxExtLength=(f=e==null?void 0:e.maxExtLength)!=null?f:4294967295,this.keyDecoder=(e==null?void 0:e.keyDecoder)!==void 0?e.keyDecoder:Ld,this.mapKeyConverter=(d=e==null?void 0:e.mapKeyConverter)!=null?d:Od}clone(){return new t({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=Yn,this.stack.reset()}setBuffer(e){let n=Gn(e);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(e){if(this.headByte===Yn&&!this.hasRemaining(1))this.setBuffer(e);else{let n=this.bytes.subarray(this.pos),o=Gn(e),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(e){return this.view.byteLength-this.pos>=e}createExtraByteError(e){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${e}]`)}decode(e){if(this.entered)return this.clone().decode(e);try{this.entered=!0,this.reinitializeState(),this.setBuffer(e);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(e){if(this.entered){yield*this.clone().decodeMulti(e);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(e);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(e){if(this.entered)return this.clone().decodeAsync(e);try{this.entered=!0;let n=!1,o;for await(let i of e){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(i);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:a}=this;throw new RangeError(`Insufficient data in parsing ${ds(s)} at ${a} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(e){return this.decodeMultiAsync(e,!0)}decodeStream(e){return this.decodeMultiAsync(e,!1)}async*decodeMultiAsync(e,n){if(this.entered){yield*this.clone().decodeMultiAsync(e,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of e){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(a){if(!(a instanceof RangeError))throw a}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){e:for(;;){let e=this.readHeadByte(),n;if(e>=224)n=e-256;else if(e<192)if(e<128)n=e;else if(e<144){let s=e-128;if(s!==0){this.pushMapState(s),this.complete();continue e}else n={}}else if(e<160){let s=e-144;if(s!==0){this.pushArrayState(s),this.complete();continue e}else n=[]}else{let s=e-160;n=this.decodeString(s,0)}else if(e===192)n=null;else if(e===194)n=!1;else if(e===195)n=!0;else if(e===202)n=this.readF32();else if(e===203)n=this.readF64();else if(e===204)n=this.readU8();else if(e===205)n=this.readU16();else if(e===206)n=this.readU32();else if(e===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(e===208)n=this.readI8();else if(e===209)n=this.readI16();else if(e===210)n=this.readI32();else if(e===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(e===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(e===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(e===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(e===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue e}else n=[]}else if(e===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue e}else n=[]}else if(e===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue e}else n={}}else if(e===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue e}else n={}}else if(e===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(e===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(e===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(e===212)n=this.decodeExtension(1,0);else if(e===213)n=this.decodeExtension(2,0);else if(e===214)n=this.decodeExtension(4,0);else if(e===215)n=this.decodeExtension(8,0);else if(e===216)n=this.decodeExtension(16,0);else if(e===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(e===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(e===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new ze(`Unrecognized type byte: ${ds(e)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===Ar)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue e;else if(s.type===Kn){if(n==="__proto__")throw new ze("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=Kl;continue e}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=Kn;continue e}}return n}}readHeadByte(){return this.headByte===Yn&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=Yn}readArraySize(){let e=this.readHeadByte();switch(e){case 220:return this.readU16();case 221:return this.readU32();default:{if(e<160)return e-144;throw new ze(`Unrecognized array type byte: ${ds(e)}`)}}}pushMapState(e){if(e>this.maxMapLength)throw new ze(`Max length exceeded: map length (${e}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(e)}pushArrayState(e){if(e>this.maxArrayLength)throw new ze(`Max length exceeded: array length (${e}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(e)}decodeString(e,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(e,n):this.decodeBinary(e,n)}decodeUtf8String(e,n){var r;if(e>this.maxStrLength)throw new ze(`Max length exceeded: UTF-8 byte length (${e}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+e)throw Yl;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(e))?s=this.keyDecoder.decode(this.bytes,o,e):s=ql(this.bytes,o,e),this.pos+=n+e,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===Kn:!1}decodeBinary(e,n){if(e>this.maxBinLength)throw new ze(`Max length exceeded: bin length (${e}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(e+n))throw Yl;let o=this.pos+n,s=this.bytes.subarray(o,o+e);return this.pos+=n+e,s}decodeExtension(e,n){if(e>this.maxExtLength)throw new ze(`Max length exceeded: ext length (${e}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(e,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let e=this.view.getUint8(this.pos);return this.pos++,e}readI8(){let e=this.view.getInt8(this.pos);return this.pos++,e}readU16(){let e=this.view.getUint16(this.pos);return this.pos+=2,e}readI16(){let e=this.view.getInt16(this.pos);return this.pos+=2,e}readU32(){let e=this.view.getUint32(this.pos);return this.pos+=4,e}readI32(){let e=this.view.getInt32(this.pos);return this.pos+=4,e}readU64(){let e=Gl(this.view,this.pos);return this.pos+=8,e}readI64(){let e=cs(this.view,this.pos);return this.pos+=8,e}readU64AsBigInt(){let e=this.view.getBigUint64(this.pos);return this.pos+=8,e}readI64AsBigInt(){let e=this.view.getBigInt64(this.pos);return this.pos+=8,e}readF32(){let e=this.view.getFloat32(this.pos);return this.pos+=4,e}readF64(){let e=this.view.getFloat64(this.pos);return this.pos+=8,e}};function Ir(t,e){return new hs(e).decode(t)}var Xl,Ql;(Ql=(Xl=TextEncoder.prototype).encodeInto)!=null||(Xl.encodeInto=function(t,e){let n=new TextEncoder().encode(t);return e.set(n),{read:t.length,written:n.length}});var Nd=1,Vl=3e3,Jl=1e4,ps=100,Ud=2e3,Vn,Jn,Xn,Ne,$t,Pt,nt,sn,rn,Qn,Je,pe,Cr,Zl,on,$s,an=class{constructor(e,n,o){O(this,pe);O(this,Vn);O(this,Jn);O(this,Xn);O(this,Ne);O(this,$t,!1);O(this,Pt,!1);O(this,nt,ps);O(this,sn,0);O(this,rn,0);O(this,Qn);O(this,Je,new Map);B(this,Vn,e),B(this,Jn,n),B(this,Xn,o),S(this,pe,Cr).call(this);let s=setInterval(()=>k(this,$t)&&S(this,pe,on).call(this,{type:"ping"}),Vl),r=()=>{document.hidden||Date.now()-k(this,sn)<2*Vl||(B(this,nt,ps),k(this,sn)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),B(this,Qn,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){k(this,Qn).call(this),this.restart(),clearTimeout(k(this,rn))}ask(e){let n={...e,id:xe()};return k(this,$t)&&S(this,pe,on).call(this,n),new Promise(o=>k(this,Je).set(n.id,{message:n,settle:o}))}askOnce(e){let n={...e,id:xe()};return new Promise(o=>{if(!k(this,$t))return o(void 0);k(this,Je).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),S(this,pe,on).call(this,n)})}retry(){B(this,nt,ps),B(this,Pt,!0),this.restart()}restart(){for(let[e,{lapse:n}]of k(this,Je))n&&k(this,Je).delete(e),n==null||n();k(this,Ne)&&(k(this,Ne).onopen=k(this,Ne).onmessage=k(this,Ne).onclose=null,k(this,Ne).close()),B(this,Ne,void 0),B(this,$t,!1),k(this,Xn).call(this,!k(this,Pt)),S(this,pe,$s).call(this,k(this,nt)*(.5+Math.random()/2),()=>S(this,pe,Cr).call(this)),B(this,nt,Math.min(k(this,nt)*2,Ud))}};Vn=new WeakMap,Jn=new WeakMap,Xn=new WeakMap,Ne=new WeakMap,$t=new WeakMap,Pt=new WeakMap,nt=new WeakMap,sn=new WeakMap,rn=new WeakMap,Qn=new WeakMap,Je=new WeakMap,pe=new WeakSet,Cr=function(){let e=B(this,Ne,new WebSocket(k(this,Vn)));B(this,Pt,!1),e.binaryType="arraybuffer",e.onopen=()=>S(this,pe,on).call(this,{type:"hello",protocol:Nd,password:C("password")}),e.onmessage=({data:n})=>S(this,pe,Zl).call(this,Ir(n)),e.onclose=()=>this.restart(),S(this,pe,$s).call(this,Jl,()=>this.restart())},Zl=function(e){var o;B(this,sn,Date.now()),B(this,Pt,!0),S(this,pe,$s).call(this,Jl,()=>this.restart());let n=e.type==="welcome"?[...k(this,Je).values()]:[];e.type==="welcome"&&(B(this,$t,!0),B(this,nt,ps)),k(this,Jn).call(this,e);for(let{message:s}of n)S(this,pe,on).call(this,s);"id"in e&&e.id&&((o=k(this,Je).get(e.id))==null||o.settle(e),k(this,Je).delete(e.id))},on=function(e){var n;((n=k(this,Ne))==null?void 0:n.readyState)===WebSocket.OPEN&&k(this,Ne).send(Er(e,{ignoreUndefined:!0}))},$s=function(e,n){clearTimeout(k(this,rn)),B(this,rn,setTimeout(n,e))};var Pr=class{table=null;constructor(e,n,o){let s=r=>{var i;let a=this.table;r.type==="welcome"?this.link.askOnce({type:"watch",table:n}):r.type==="snapshot"?this.table=Nn(r,a):a&&(this.table=(i=Go(a,r))!=null?i:(this.link.restart(),a)),this.table!==a&&o()};this.link=new an(e,s,()=>{})}};function ec(t,e){let n=P(new Map).current,[,o]=w({});return T(()=>{for(let[s,r]of n)e.includes(s)||(r.link.close(),n.delete(s));for(let s of e)n.has(s)||n.set(s,new Pr(t,s,()=>o({})))},[e.join()]),T(()=>()=>n.forEach(({link:s})=>s.close()),[]),e.map(s=>{var r,a;return(a=(r=n.get(s))==null?void 0:r.table)!=null?a:null})}function nc(t,e,{width:n,height:o},s){let r={x:0,y:0,width:n,height:o};if(e<0||t<2)return Or(t,r,s);let a=Math.min(n*.6,o*s),i=Or(t-1,{...r,x:a,width:n-a},s);return i.splice(e,0,...Or(1,{...r,width:a},s)),i}function Or(t,e,n){let o=f=>Math.min(e.width/f,e.height/Math.ceil(t/f)*n),s=Array.from({length:t},(f,d)=>d+1),[r]=s.sort((f,d)=>o(d)-o(f)||f-d),[a,i,c]=[o(r),o(r)/n,Math.ceil(t/r)];return Array.from({length:t},(f,d)=>{let m=Math.floor(d/r),p=Math.min(r,t-m*r);return{x:e.x+(e.width-p*a)/2+(d%r+.03/2)*a,y:e.y+(e.height-c*i)/2+(m+.03/2)*i,width:a*(1-.03),height:i*(1-.03)}})}function tc({board:t,view:{game:e,seats:n,result:o},latest:s}){var f;if(!e||o)return;if((f=e.decision)!=null&&f.at||s.some(({kind:d})=>d==="divert"))return"bear";let r=Object.values(t.hexes).map(({x:d})=>d),[a,i]=[Math.min(...r),Math.max(...r)];return e.explorers.some((d,m)=>{let p=d.map(h=>t.hexes[h]).filter(({kind:h})=>h!=="camp");return!e.setup&&!n[m].out&&p.length===1&&p[0].x-a<=.3*(i-a)})?"near":void 0}function oc(t,e,n){let o=t.find(({view:s})=>s.code===(e==null?void 0:e.code));for(let s of["bear","near"]){if(o&&(e==null?void 0:e.why)===s&&tc(o)!==s&&n<e.until)return e;let r=[o,...t].find(a=>a&&tc(a)===s);if(r)return{code:r.view.code,why:s,until:n+8e3}}return null}var Dd=12,Rd=20,[sc,Fd]=[19,4.9];function Br(){let[t,e]=w(0);return T(()=>{let n=setInterval(()=>e(o=>o+1),1e3);return()=>clearInterval(n)},[]),t}function Zn(t,e,n){let o=Math.max(Math.ceil(t.length/e),1),[s,r]=[Math.ceil(t.length/o),Math.floor(n)%o];return t.slice(r*s,(r+1)*s)}function gs({url:t,codes:e,title:n}){var h;let o=Zn(e,Dd,Br()/Rd),s=ec(t,o).flatMap($=>$!=null&&$.view.game?$:[]),r=P(null),[a,i]=w({width:0,height:0});ve(()=>{var y;let{clientWidth:$=0,clientHeight:g=0}=(y=r.current)!=null?y:{};($!==a.width||g!==a.height)&&i({width:$,height:g})});let c=P(null),{code:f,why:d}=(h=c.current=oc(s,c.current,Date.now()))!=null?h:{},m=Math.max(...s.map(({board:$})=>se($).height/se($).width),0),p=nc(o.length,o.indexOf(f!=null?f:""),a,1/(m+Fd/sc));return l`<div class="wall" ref=${r}>
    ${s.map($=>{let{code:g}=$.view,y={table:$,title:n(g),box:p[o.indexOf(g)]};return l`<${Hd} key=${g} ...${y} why=${g===f?d:void 0} />`})}
  </div>`}function Hd({table:{board:t,view:e,latest:n},title:o,box:s,why:r}){let{game:a,result:i,places:c,colours:f}=e;if(!a)return null;let d={left:s.x,top:s.y,width:s.width,fontSize:s.width/sc},m=Object.entries(d).map(([h,$])=>[h,`${$}px`]),p=i?Mo(e)[0]:r?u(`tv.${r}`):e.last_round&&u("event.last_round");return l`
    <section
      class=${L({tile:!0,large:r,over:i})}
      style=${Object.fromEntries(m)}
      aria-label=${o}
    >
      <header><b>${o}</b>${p&&l`<bdi>${p}</bdi>`}</header>
      <div class="board" style=${{"--shape":se(t).width/se(t).height}}>
        <${mt} ...${{board:t,game:a,colours:f,latest:n}} />
      </div>
      <ul>
        ${e.seats.map((h,$)=>{var g,y;return l`<li
              class=${L({active:$===((y=(g=a.decision)==null?void 0:g.seat)!=null?y:i==null?void 0:i.winner),out:h.out})}
            >
              <${W} of=${e} seat=${$} /><bdi>${E(h)}</bdi>
              ${c?l`<b>${u(`place.${c[$]}`)}</b>`:l`<${pr} board=${t} team=${a.explorers[$]} />`}
            </li>`})}
      </ul>
    </section>
  `}var[rc,qd,Wd]=[16,60,9],Gd=8,jd=6;function ac({client:t,server:e,code:n}){var $,g;let{view:o,refused:s}=($=At(t,n))!=null?$:{},[r,a]=[Br(),P(-1/0)];if(!o){let y=s?R(s):u("link.connecting");return l`<main class="poster">
      <${Q} />
      <h1>${u("title")}</h1>
      <p>${y}</p>
    </main>`}Jt(o).length>0&&(a.current=r);let i=r/Gd,c=l`<${Wn}
    ...${{server:e,code:n}}
    link=${ge(n)}
    words=${u("event.scan")}
  />`;if(o.status==="open")return l`<${Yd} ...${{view:o,join:c,turn:i}} />`;let f=r-a.current<jd,{tables:d=[]}=(g=o.played[o.played.length-1])!=null?g:{},m=y=>u("event.table",{number:d.indexOf(y)+1}),p=Zn(o.draft,Wd,i),h=f?l`<${gs} url=${t.url} codes=${d} title=${m} />`:o.status==="finished"?l`<div class="interval">
          <h2>${Do(o)}</h2>
          ${d.length>0&&l`<${Fo} view=${o} />`}
        </div>`:l`<div class="interval">
          <h2>${u("event.draft")}</h2>
          <${Bo} view=${o} shown=${p} role=${{}} may=${()=>!1} />
        </div>`;return l`
    <main class="studio">
      ${h}
      <aside class="card">
        <${Q}
          ><h1><bdi>${o.name}</bdi></h1><//
        >
        <header>
          <h2>${No(o)}</h2>
          <${Xt} ...${{client:t,view:o}} />
        </header>
        <div class="rows">
          <${Ro} view=${o} numbers=${Zn(o.order,rc,i)} />
        </div>
        ${o.status!=="finished"&&c}
      </aside>
    </main>
  `}function Yd({view:t,join:e,turn:n}){return l`<main class="poster check-in">
    <${Q} />
    <h1><bdi>${t.name}</bdi></h1>
    ${e}
    <div>
      <p class="quiet">${Uo(t)} · ${u("event.entrants",{count:t.order.length})}</p>
      <ul class=${t.order.length>rc?"many":""}>
        ${Zn(t.order,qd,n).map(o=>l`<li key=${o}><bdi>${E(t.entrants[o])}</bdi></li>`)}
      </ul>
    </div>
  </main>`}function Lr({status:t,attended:e,idle_seconds:n}){if(t==="finished")return 0;let o=+(t==="playing");return e?n<300?4+o:3:n<120?1+o:0}function ic(t,e,n){var r;if(e!=null&&e.result&&n<15)return e.code;let o=a=>Lr(a)+([e==null?void 0:e.code,e==null?void 0:e.rematch].includes(a.code)?.5:0),[s]=t.filter(Lr).sort((a,i)=>o(i)-o(a)||a.idle_seconds-i.idle_seconds);return(r=s==null?void 0:s.code)!=null?r:e!=null&&e.result?e.code:null}function lc(t,e){let n=e.filter(({result:s,idle_seconds:r})=>s&&r<15),o=[...t.filter(Lr),...n].sort((s,r)=>s.number-r.number);return[...new Set(o.map(({code:s})=>s))]}function cc(t,e,n){var i;let o=t.filter(({idle_seconds:c})=>c<7200),s=({code:c,status:f})=>2*+(f==="playing")+ +(c===e),[r]=o.sort((c,f)=>s(f)-s(c)||c.idle_seconds-f.idle_seconds),a=n.some(c=>c.attended&&c.idle_seconds<300);return(i=r==null?void 0:r.code)!=null?i:a?void 0:e}var Kd=5e3;function uc({client:t,state:{server:e,lobbyEdition:n},pinned:o,event:s}){Ae(u("title"));let[r,a]=w({code:o,games:[]}),[i,c]=w(0),f=P({code:"",since:0});async function d(){let{code:$,games:g}=r,y=(await t.tables({codes:$?[$,...g]:g})).tables,b=y.find(_e=>_e.code===$);if((b==null?void 0:b.code)===o&&!b.result)return r;b!=null&&b.result&&f.current.code!==$&&(f.current={code:b.code,since:Date.now()});let[_,v,x]=await Promise.all([t.tables({status:"open"}),t.tables({status:"playing"}),t.query({type:"list_events"})]),A=[..._.tables,...v.tables],G=ic(A,b,(Date.now()-f.current.since)/1e3),J=lc(v.tables,y),K=cc(x.type==="events"?x.events:[],r.event,A);return K?{event:K,games:[]}:{code:G,games:J}}T(()=>{if(s)return;let $=!0;t.connected&&d().then(y=>$&&a(y));let g=setTimeout(()=>c(i+1),Kd);return()=>($=!1,clearTimeout(g))},[n,i]);let{code:m,games:p}=r,h=s!=null?s:r.event;return e?h?l`<${ac} key=${h} ...${{client:t,server:e}} code=${h} />`:p.length>1?l`<main class="studio">
      <${gs} url=${t.url} codes=${p} title=${String} />
      <aside class="card plain-evening">
        <${Q}><h1>${u("title")}</h1><//>
        <${Wn} server=${e} />
      </aside>
    </main>`:m?l`<${Vd} key=${m} ...${{client:t,server:e,code:m}} />`:l`<${ys} server=${e} />`:l`<${ys} server=${e} />`}function Vd({client:t,server:e,code:n}){let o=xr(t,n,!0);if(!(o!=null&&o.view.game)){if(o!=null&&o.view.result)return l`<${ys} server=${e} />`;let a=o==null?void 0:o.view.seats.map((i,c)=>l`<li class=${i.kind}>
          <${W} of=${o.view} seat=${c} /><bdi
            >${E(i)||u("seating.empty")}</bdi
          >
        </li>`);return l`<${ys} ...${{server:e,code:n}}
      ><ul>
        ${a}
      </ul><//
    >`}let s=()=>l`<${Q}><${Sr} table=${o} /><//>`,r=l`<${fc}
    server=${e}
    code=${o.view.result?void 0:n}
  />`;return l`<div class="television">
    <${as} ...${{client:t,table:o,top:s,aside:r}} game=${o.view.game} watching />
  </div>`}function ys({server:t,code:e,children:n}){return l`
    <main class="poster">
      <${Q} />
      <h1>${u("title")}</h1>
      ${t&&l`<${fc} ...${{server:t,code:e}} />`}
      ${n!=null?n:l`<p class="quiet">${u("tv.idle")}</p>`}
    </main>
  `}var fc=({server:t,code:e})=>l`<${Wn} ...${{server:t,code:e}} link=${e&&H(e)} />`;var Jd=6e3,Xd=["password_needed","wrong_password","too_many_guesses"];function dc({client:t}){let[e,n]=w(t.state);ve(()=>t.subscribe(n),[t]),Ca();let o=Ta();hi(t,o),T(()=>{if(!e.notice)return;let c=setTimeout(()=>t.dismissNotice(),Jd);return()=>clearTimeout(c)},[e.notice]);let{turnedAway:s,reconnecting:r,notice:a}=e;if(s&&Xd.includes(s.code))return l`<${Us} /><${sl} ...${{client:t,state:e}} refused=${s} />`;let i=s?R(s):r&&u("link.reconnecting");return l`
    <${Us} />
    ${Qd(o,{client:t,state:e})}
    ${t.identity.state.proof&&l`<${ui} identity=${t.identity} />`}
    <div class="notices" role="alert">
      ${i&&l`<p class="notice trouble">${i}</p>`}
      ${a&&l`<p class="notice">${typeof a=="string"?u(a):R(a)}</p>`}
    </div>
  `}function Qd(t,e){let[n,o,s]=[Sn(t),Ds(t),t.has("watch")];if(t.has("tv"))return l`<${uc} ...${e} pinned=${n} event=${o} />`;if(o&&!n)return l`<${bi} key=${o} ...${e} code=${o} />`;if(t.has("events"))return l`<${Ga} ...${e} />`;if(t.has("host"))return l`<${Si} ...${e} />`;if(t.has("history"))return l`<${ja} ...${e} route=${t} />`;if(t.has("ratings"))return l`<${Ya} ...${e} />`;let r=Number(t.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${mi} key=${r} ...${{...e,number:r}} />`;if(t.has("puzzles"))return l`<${hl} ...${e} />`;let a=t.get("puzzle");return a!==null?l`<${$l} key=${a} ...${{...e,puzzle:a}} />`:t.has("rules")?l`<${Bi} ...${e} />`:t.has("tutorial")?l`<${ol} ...${e} lesson=${t.get("tutorial")} />`:n?l`<${Rl} key=${`${n} ${s}`} ...${{...e,code:n,watching:s}} />`:l`<${fl} ...${e} />`}var gt,ln,to,no,ot,mc,eo,bs=class{constructor(e,n,o){O(this,ot);it(this,"followed",{});O(this,gt,new Map);O(this,ln);O(this,to);O(this,no);B(this,ln,e),B(this,to,n),B(this,no,o)}tokens(e){let[n,o]=[k(this,to).call(this),ke(e)[0],C("host")].filter(Boolean);return{token:n,key:o}}want(e){var o;let n=(o=k(this,gt).get(e))!=null?o:{wanted:0};return k(this,gt).set(e,n),n.wanted++,this.follow(),()=>{setTimeout(()=>--n.wanted||S(this,ot,mc).call(this,e))}}follow(e=!1){for(let[n,o]of k(this,gt)){let s=this.tokens(n);o.as===JSON.stringify(s)&&!e||(o.as=JSON.stringify(s),k(this,ln).askOnce({type:"follow_event",event:n,...s}).then(r=>{(r==null?void 0:r.type)==="refused"&&S(this,ot,eo).call(this,n,{view:void 0,refused:r})}))}}hear(e){var n,o,s;if(e.type==="event_snapshot")S(this,ot,eo).call(this,e.event,{view:e.event_view,refused:void 0}),e.event_view||this.follow(!0);else if(e.type==="event_diff"){let r=(n=this.followed[e.event])==null?void 0:n.view;r&&S(this,ot,eo).call(this,e.event,{view:jo(r,e.patch)})}else e.type==="event_role"&&(((s=(o=this.followed[e.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&e.entrant!==void 0&&N("event",e.event),S(this,ot,eo).call(this,e.event,{role:e}))}};gt=new WeakMap,ln=new WeakMap,to=new WeakMap,no=new WeakMap,ot=new WeakSet,mc=function(e){k(this,gt).delete(e),delete this.followed[e],k(this,ln).askOnce({type:"unfollow_event",event:e})},eo=function(e,n){k(this,gt).has(e)&&(this.followed[e]={role:{event:e},...this.followed[e],...n},k(this,no).call(this))};var cn,un,Ot,fn,ws=class{constructor(e,n){O(this,cn);O(this,un,0);O(this,Ot,xe());O(this,fn,[]);var o;this.code=e,B(this,cn,n),this.token=(o=ke(e)[0])!=null?o:k(this,Ot)}async watch(e,n,o){var $,g,y;let s=!k(this,fn).includes(this.token)||o.includes(this.token),r=($=o[0])!=null?$:k(this,Ot),a=s&&this.token!==k(this,Ot)?this.token:r;B(this,fn,o);let i=++Es(this,un)._,c=async b=>{this.token=b;let _=C("host")||void 0,v=await e.askOnce({type:"watch",table:this.code,token:b,host:_});return i===k(this,un)?v:void 0},f=await c(k(this,cn)?k(this,Ot):a);if((f==null?void 0:f.type)!=="accepted"||k(this,cn))return(f==null?void 0:f.type)==="refused"?f:void 0;let d={token:this.token,worth:Nr(n())},{earlier:m=[],event:p}=(y=(g=n())==null?void 0:g.view)!=null?y:{},h=[this.code,...m,...p?[p]:[]];for(let b of new Set([...o,...h.flatMap(ke)])){if(d.worth===pc||b===d.token)continue;if(!await c(b))return;(Nr(n())>d.worth||d.worth===0&&b===r)&&(d={token:b,worth:Nr(n())})}d.token!==this.token&&!await c(d.token)||(d.worth>0&&this.keep(),kt(this.code,d.worth>hc&&!o.includes(d.token)))}keep(){[...k(this,fn),...ke(this.code)].includes(this.token)||Te(this.code,this.token)}stop(){Es(this,un)._++}};cn=new WeakMap,un=new WeakMap,Ot=new WeakMap,fn=new WeakMap;var[hc,Zd,pc]=[1,2,3];function Nr(t){return t!=null&&t.role.seats.length?pc:t!=null&&t.role.owner?Zd:t!=null&&t.role.notice?hc:0}var Ur=12,dn=()=>{var t,e;return(e=(t=C("players"))==null?void 0:t.split(`
`).filter(Boolean))!=null?e:[]},_s=t=>N("players",[...new Set(t)].slice(0,Ur).join(`
`)),st,so,Bt,ae,Dr,oo,Rr,mn,vs=class{constructor(e,n,o){O(this,ae);it(this,"state",{players:[],proof:null});O(this,st);O(this,so);O(this,Bt);B(this,st,e),B(this,so,n),B(this,Bt,o)}get me(){return this.state.players[0]}async refresh(){var c,f;let e=C("invitation","sessionStorage");if(e){N("invitation","","sessionStorage");let d=S(this,ae,Dr).call(this),m=await k(this,st).call(this,{type:"sign_in",token:d,invitation:e});m.type==="refused"?(S(this,ae,oo).call(this,d),k(this,Bt).call(this,m)):_s([d,...dn()])}let n=dn(),s=(await Promise.all(n.map(d=>k(this,st).call(this,{type:"identify",token:d})))).map(d=>d.type==="you"?d:void 0),r=s.flatMap((d,m)=>d!=null&&d.player?{...d.player,token:n[m]}:[]).filter((d,m,p)=>p.findIndex(({number:h})=>h===d.number)===m);(r[0]||this.me)&&_o((f=(c=r[0])==null?void 0:c.name)!=null?f:""),S(this,ae,mn).call(this,{players:r});let{proof:a}=this.state,i=a&&s[n.indexOf(a.token)];i!=null&&i.player?S(this,ae,Rr).call(this,{name:i.player.name,player:a==null?void 0:a.token}):i&&(a!=null&&a.claim)&&!i.claim&&S(this,ae,mn).call(this,{proof:{...a,claim:void 0,denied:!0}})}async named(e){let n=this.state.players.find(r=>r.name.toLowerCase()===e.trim().toLowerCase());if(n)return{name:n.name,player:n.token};let o=S(this,ae,Dr).call(this),s=await k(this,st).call(this,{type:"enrol",token:o,name:e});return s.type==="you"&&s.player?(await this.refresh(),{name:s.player.name,player:o}):s.type==="refused"&&s.code==="name_taken"?new Promise(r=>S(this,ae,mn).call(this,{proof:{name:s.args.name,token:o,settle:r}})):(S(this,ae,oo).call(this,o),s.type==="refused"&&s.code==="too_many_players"?{name:e}:(s.type==="refused"&&k(this,Bt).call(this,s),null))}async prove(e){let{proof:n}=this.state;if(!n)return;let o=await k(this,st).call(this,{type:"sign_in",token:n.token,name:n.name,pin:e});if(o.type==="refused")return o;o.type==="you"&&this.state.proof&&S(this,ae,mn).call(this,{proof:{...n,claim:o.claim,denied:!1}}),await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&S(this,ae,oo).call(this,this.state.proof.token),S(this,ae,Rr).call(this,null)}switchTo({token:e}){return _s([e,...dn()]),this.refresh()}async leave({token:e},n){let o=await k(this,st).call(this,{type:n,token:e});if(o.type==="refused")return k(this,Bt).call(this,o);S(this,ae,oo).call(this,e),await this.refresh()}};st=new WeakMap,so=new WeakMap,Bt=new WeakMap,ae=new WeakSet,Dr=function(){let[e,n]=[xe(),this.state.players.map(s=>s.token)],o=dn().length<Ur?dn():n.slice(0,Ur-1);return _s([...o,e]),e},oo=function(e){_s(dn().filter(n=>n!==e))},Rr=function(e){var n;(n=this.state.proof)==null||n.settle(e),S(this,ae,mn).call(this,{proof:null})},mn=function(e){this.state={...this.state,...e},k(this,so).call(this)};var em=250,$c=15*1024,tm={ask:{type:"join"},withdraw:{type:"admit",agree:!1}},Ke,hn,Xe,pn,Nt,ro,$n,ao,io,z,Fr,Lt,Hr,ks,gc,yc,bc,qr,Z,xs=class{constructor(e){O(this,z);it(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,table:null,noTable:null,pending:!1,notice:null});O(this,Ke);O(this,hn,new Set);O(this,Xe,null);O(this,pn,new Map);O(this,Nt,Promise.resolve());O(this,ro,Promise.resolve());O(this,$n,!1);O(this,ao,0);O(this,io,0);B(this,Ke,new an(e,n=>S(this,z,yc).call(this,n),n=>S(this,z,Z).call(this,{reconnecting:!0,unreachable:n}))),this.url=e,this.identity=new vs(n=>this.query(n),()=>(this.events.follow(),S(this,z,Z).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>S(this,z,Z).call(this,{notice:n})),this.events=new bs(k(this,Ke),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>S(this,z,Z).call(this,{}))}subscribe(e){return k(this,hn).add(e),e(this.state),()=>k(this,hn).delete(e)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():k(this,io))+k(this,ao)}query(e){return k(this,Ke).ask(e)}async tables(e){let n="codes"in e?"find_tables":"list_tables",o=await S(this,z,Lt).call(this,{type:n,...e});return o.type==="tables"?o:{tables:[],more:!1}}async importRecord(e){for(let n=0;n<e.size;n+=$c){let o=new Uint8Array(await e.slice(n,n+$c).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return S(this,z,Fr).call(this,{type:"import",size:e.size})}async make(e,...n){let o=await S(this,z,Fr).call(this,e,n);return typeof o=="string"?o:(S(this,z,Z).call(this,{notice:o}),null)}follow(e,n){B(this,Xe,new ws(e,n)),S(this,z,ks).call(this)}unfollow(){var e;(e=k(this,Xe))==null||e.stop(),B(this,Xe,null),S(this,z,Z).call(this,{table:null,noTable:null}),k(this,Ke).askOnce({type:"unwatch"})}async sitting(e,n){await k(this,Nt);let[{me:o},s]=[this.identity,e.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await S(this,z,ks).call(this),r}asHost(e){var n;return S(this,z,Lt).call(this,{...e,token:(n=C("host"))!=null?n:""})}tell(e){return S(this,z,Lt).call(this,e)}get token(){var e;return(e=k(this,Xe))==null?void 0:e.token}may(e,n){let o=this.state.table&&Pi(this.state.table,e,n);if(!o)return;let s=o.as_host&&{token:C("host")};return r=>this.act({type:e,seat:n,...tm[e],...r,...s})}async act(e){let n=k(this,Xe);return n?(await k(this,ro),n.keep(),(await S(this,z,Lt).call(this,{token:n.token,...e,table:n.code})).type==="accepted"):!1}async decide({revision:e},n){this.state.pending||(S(this,z,Z).call(this,{pending:!0,notice:null}),await this.act({type:n?"play":"undo",revision:e,step:n}),S(this,z,Z).call(this,{pending:!1}))}tryPassword(e){N("password",e),S(this,z,Z).call(this,{password:"checking"}),k(this,Ke).retry()}dismissNotice(){S(this,z,Z).call(this,{notice:null})}};Ke=new WeakMap,hn=new WeakMap,Xe=new WeakMap,pn=new WeakMap,Nt=new WeakMap,ro=new WeakMap,$n=new WeakMap,ao=new WeakMap,io=new WeakMap,z=new WeakSet,Fr=async function(e,n=[]){var i;let o=(i=this.identity.me)==null?void 0:i.token,s=o!=null?o:xe(),r=await this.query({...e,token:s});if(r.type==="refused")return r;let a=r.table;o||Te(a,s),(!o||e.type==="import")&&kt(a,!0);for(let c of n)await S(this,z,Lt).call(this,{type:"add_bot",table:a,token:s,level:c});return a},Lt=async function(e){let n=JSON.stringify(e),o="token"in e&&k(this,pn).get(n)||k(this,Ke).ask(e);k(this,pn).set(n,o);let s=await o;return k(this,pn).delete(n),s.type==="refused"&&S(this,z,Z).call(this,{notice:s}),s},Hr=function(){B(this,Nt,this.identity.refresh()),k(this,Nt).then(()=>this.events.follow(!0)),S(this,z,ks).call(this)},ks=function(){return B(this,ro,S(this,z,gc).call(this))},gc=async function(){var o;await k(this,Nt);let e=this.identity.state.players.map(({token:s})=>s),n=await((o=k(this,Xe))==null?void 0:o.watch(k(this,Ke),()=>this.state.table,e));n&&S(this,z,Z).call(this,{table:null,noTable:n})},yc=function(e){var s;let{table:n,lobbyEdition:o}=this.state;if(B(this,io,Date.now()),"time"in e&&B(this,ao,e.time-Date.now()),this.events.hear(e),e.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},a=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},i=n&&{...n,view:{...n.view,clocks:a}};S(this,z,Z).call(this,{...r,server:e,table:i,lobbyEdition:o+1}),S(this,z,Hr).call(this)}else if(e.type==="you_changed")S(this,z,Hr).call(this);else if(e.type==="server_changed"){let{server:r}=this.state;S(this,z,Z).call(this,{server:r&&{...r,name:e.name,offers:e.offers}})}else if(e.type==="lobby_changed")setTimeout(()=>S(this,z,Z).call(this,{lobbyEdition:this.state.lobbyEdition+1}),em);else if(e.type==="refused"&&!e.id)e.code==="no_such_table"?S(this,z,Z).call(this,{table:null,noTable:e}):this.connected?S(this,z,Z).call(this,{notice:e}):S(this,z,bc).call(this,e);else if(e.type==="snapshot"&&e.view.code===((s=k(this,Xe))==null?void 0:s.code))S(this,z,Z).call(this,{table:Nn(e,n),noTable:null}),S(this,z,qr).call(this);else if(n){let r=this.identity.state.players.every(({token:i})=>i!==this.token);e.type==="role"&&e.seats.length>0&&r&&kt(n.view.code,!0),e.type==="role"&&C("host")&&!e.host&&(N("host",""),S(this,z,Z).call(this,{notice:"link.old_host"}));let a=Go(n,e);a?a!==n&&S(this,z,Z).call(this,{table:a}):k(this,Ke).restart(),a&&a.view.chat_edition!==n.view.chat_edition&&S(this,z,qr).call(this)}},bc=function(e){let{turnedAway:n,password:o}=this.state;e.code==="wrong_password"&&N("password","");let s=e.code==="password_needed"&&n&&o!=="checking",r={turnedAway:e,password:o&&"checked"};S(this,z,Z).call(this,{unreachable:!1,...s?{}:r})},qr=async function(){if(!k(this,$n)){B(this,$n,!0);for(let e;(e=this.state.table&&nm(this.state.table))&&(await S(this,z,Lt).call(this,e)).type!=="refused";);B(this,$n,!1)}},Z=function(e){this.state={...this.state,...e};for(let n of k(this,hn))n(this.state)};function nm(t){let{code:e,step_count:n,chat_count:o=0}=t.view;return t.steps.length<n?{type:"list_steps",table:e,after:t.steps.length}:Un(t)<o?{type:"list_chat",table:e,after:Un(t)}:null}function wc(t){var n;let e=(n=document.querySelector("meta[name=edition]"))==null?void 0:n.getAttribute("content");t.subscribe(o=>{var r;let s=(r=o.server)==null?void 0:r.edition;!s||s===e||s===C("edition","sessionStorage")||!t.connected||om(o)||(N("edition",s,"sessionStorage"),location.reload())})}function om({table:t,pending:e}){var a;let n=t!=null&&t.view.result||t==null?void 0:t.view.game,o=n?[(a=n.decision)==null?void 0:a.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return e||r||(t==null?void 0:t.role.seats.some(i=>o.includes(i)))}var _c=document.getElementById("app");if(_c){Rs(),addEventListener("hashchange",()=>Rs()&&location.reload());let t=new xs(new URL("ws",location.href).href.replace(/^http/,"ws"));Pa(),Di(),wc(t),oa(l`<${dc} client=${t} />`,_c)}})();
